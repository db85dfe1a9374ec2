export type { BrowserReport } from './browser-report.ts';
export { postOutbox, NOT_SAVED } from './script/post-outbox.ts';
export * from './script/game-store.ts';
