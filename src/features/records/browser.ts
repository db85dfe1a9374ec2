export type { Told } from './report.ts';
export { postOutbox, NOT_SAVED } from './script/post-outbox.ts';
export * from './script/game-store.ts';
