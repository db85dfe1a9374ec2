// The record's pure parts, for code that runs where templates cannot: on a thread, or in a browser.
export {
  type RecordedGame,
  guessedMoveTime,
  type Help,
  HELP_LEVELS,
  nameOf,
  type Opening,
  type Sitting,
} from './game.ts';
export { analysePath, openingIn, openingLink, resumePath } from './game-paths.ts';
export { stakeOf } from './stake.ts';
export { DEAL_MARKS, type Totals, totalsFor } from './totals.ts';
