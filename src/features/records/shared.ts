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
export { analysePath, openingIn, openingLink, resumePath } from './game-paths.ts';
export { nextDeal, totalsFor } from './next-game-view.ts';
export { isInRecord, stakeOf } from './standing-view.ts';
export { MARKS, type Totals } from './totals.ts';
