import worker from './script/worker.ts?worker&url';

/** A service worker needs an address that never changes. Browsers notice a new one by the hashed name in this text. */
export const WORKER_LOADER = `importScripts(${JSON.stringify(worker)});\n`;
