import type { APIRoute } from 'astro';
import worker from '../features/offline/script/worker.ts?worker&url';

/** A service worker needs an address that never changes. Browsers notice a new one by the hashed name in here. */
export const GET: APIRoute = () =>
  new Response(`importScripts(${JSON.stringify(worker)});\n`, {
    headers: { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-cache' },
  });
