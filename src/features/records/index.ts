export {
  advise,
  type AdviceVisit,
  type Adviser,
  COACHED_COOKIE,
  HINT_COOKIE,
  markLineAsShown,
} from './advice.ts';
export { default as CatchUp } from './CatchUp.astro';
export { default as ClassicsWon } from './ClassicsWon.astro';
export { PATIENCE } from './database.ts';
export { default as GiveUp } from './GiveUp.astro';
export { syncedPlayer, type Unsaved, unsavedGames } from './hand-in.ts';
export { nextDeal } from './next-game-view.ts';
export { default as NextGame } from './NextGame.astro';
export {
  ATTEMPTS_COOKIE,
  newPlayer,
  type Player,
  playerWithCode,
  readPlayer,
  rememberAttempts,
  rememberCode,
} from './player.ts';
export { type CodeError, parsePlayerCode } from './player-code.ts';
export { recordForm, recordGiveUp, recordSitting } from './recording.ts';
export { default as RecordNotice } from './RecordNotice.astro';
export type { Records, RecordsVisit } from './records.ts';
export { readSittingId, readBrowserReport } from './browser-report.ts';
export * from './shared.ts';
export {
  bestWinOf,
  cleanStreakAtRisk,
  dealMarks,
  isOwnLine,
  isOwnWin,
  isRecordDown,
  isInOwnCookie,
  latestGame,
  offeredPath,
  recordRemarks,
  wonAmong,
} from './queries.ts';
export { type BestWin, type RecordRemarks, type Unfinished } from './remarks-view.ts';
export type { DayResults, GameKey, PlayerRecord } from './store/read.ts';
export { default as Streak } from './Streak.astro';
export { default as WaitingWins } from './WaitingWins.astro';
