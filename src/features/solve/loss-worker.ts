// Where a solution that fails had already lost its game, as one job on a worker thread.
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { bisect } from '../../solver/bisect.ts';
import { stopperFor, type JobCall } from '../../solver/job.ts';
import type { Verdict } from '../../solver/search-result.ts';
import { solveWithin } from '../../solver/worker.ts';

export interface LossRequest {
  readonly rules: Rules;
  /** The start, and the position after each written move. */
  readonly positions: readonly Position[];
}

export interface LosingMove {
  /** The earliest written move after which the game is proved lost. 0 is the start. */
  readonly move: number;
  /** The game is also proved winnable just before it. */
  readonly isExact: boolean;
}

const BUDGETS = [5000, 200_000];

export function findLoss({
  input: { rules, positions },
  limits,
}: JobCall<LossRequest>): LosingMove | undefined {
  const isOutOfTime = stopperFor(limits);
  const decide = (index: number, budget: number): Verdict =>
    isOutOfTime() ? 'unknown' : solveWithin(limits, rules, positions[index] as Position, { budget }).verdict;
  const { lastWin, firstLoss } = bisect({ lastWin: -1, firstLoss: positions.length }, BUDGETS, decide);
  return firstLoss < positions.length ? { move: firstLoss, isExact: firstLoss === lastWin + 1 } : undefined;
}
