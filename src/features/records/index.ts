export { HINT_COOKIE, advise, type AdviceVisit, type Adviser } from './advice.ts';
export { PATIENCE } from './database.ts';
export { readPlayer } from './player.ts';
export { recordNote, recordSteps, type RecordNote } from './recording.ts';
export { default as RecordNotice } from './RecordNotice.astro';
export type { RecordsVisit } from './records.ts';
export { default as RecordWin } from './RecordWin.astro';
export { syncedPlayer } from './saving.ts';
export type { DayResults } from './store/read.ts';
