export { DAYS_AWAY, type KeptMistake, mistakeAt, MOST_MISTAKES } from './mine/kept.ts';

// A solved puzzle, as the record knows it. What the puzzle was is the practice pages' business.
export interface SolvedPuzzle {
  readonly puzzle: string;
  readonly solvedAt: number;
}

export const PUZZLE_NAME = /^[a-z]{1,12}-\d{1,10}$/;

/** Far more than there are. A loaded file may name puzzles of another release, and this keeps a record small. */
export const MOST_PUZZLES = 2000;
