import { board } from './board.ts';
import { appendTrail, type Automatic, playStep } from './steps.ts';

const { restoreBoard } = board;

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** What one search found. */
export interface SearchResult {
  verdict: Verdict;
  /** Every card movement of the win, each in the form of a step; otherwise empty. */
  line: number[];
  positions: number;
}

/** Each search keeps its first position, before any automatic move, in this slot. */
export const START_SLOT = 0;

/** Plays steps from the first position and lists their card movements. */
export function spellOut(path: readonly number[], automatic: Automatic): number[] {
  const line: number[] = [];
  restoreBoard(START_SLOT);
  for (const step of path) {
    playStep(step, automatic);
    appendTrail(line);
  }
  return line;
}
