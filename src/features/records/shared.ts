// The record's pure parts, for code that runs where templates cannot: on a thread, or in a browser.
export {
  type Game,
  guessedMoveTime,
  type Help,
  HELP_LEVELS,
  nameOf,
  type Opening,
  type Sitting,
} from './game.ts';
export { analysePath, openingIn, openingLink, replayPath, resumePath } from './game-paths.ts';
export { nextDeal, totalsFor } from './next-game.ts';
export { type Stake, stakeOf } from './standing-view.ts';
export { MARKS, type Totals } from './totals.ts';
