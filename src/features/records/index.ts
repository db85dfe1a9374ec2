export { PLAYER_COOKIE } from '../../platform/visit.ts';
export { HINT_COOKIE, advise, lendLine, type AdviceVisit, type Adviser } from './advice.ts';
export { default as AtStake } from './AtStake.astro';
export { type Challenge, CHALLENGE_LIMITS, type ChallengeEntry, type OwnChallenge } from './challenge.ts';
export {
  type ChallengeError,
  challengesAt,
  challengesOf,
  freezeEntry,
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  readChallenge,
  removeChallenge,
  removeEntry,
} from './challenges.ts';
export { PATIENCE } from './database.ts';
export { openingIn, replayPath, resumePath } from './game-paths.ts';
export { readPlayer, syncedPlayer } from './player.ts';
export { handInPuzzles, type PuzzleProgress, puzzleProgress } from './puzzle-progress.ts';
export { recordForm, recordSitting } from './recording.ts';
export { default as RecordNotice } from './RecordNotice.astro';
export type { RecordsVisit } from './records.ts';
export { default as RecordWin } from './RecordWin.astro';
export { readSitting } from './report.ts';
export {
  bestWinOf,
  dealMarks,
  gamesInHand,
  isOwnWin,
  isVouchedFor,
  recordRemarks,
  standingOf,
  wonAmong,
} from './standing.ts';
export { type BestWin, nextDeal, type RecordRemarks } from './standing-view.ts';
export type { DayResults } from './store/read.ts';
export { default as Streak } from './Streak.astro';
export { MARKS } from './totals.ts';
