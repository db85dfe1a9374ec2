export type { Told } from './report.ts';
export { deliver, NOT_SAVED } from './script/deliver.ts';
export * from './script/game-store.ts';
