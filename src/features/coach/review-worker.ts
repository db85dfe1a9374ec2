// A review's searches, as one job on a worker thread.
import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { bisect, type Bounds } from '../../solver/bisect.ts';
import { SEARCHES } from '../../solver/finding.ts';
import { stopperFor, type Task } from '../../solver/job.ts';
import { solveWithin } from '../../solver/worker.ts';

export interface ReviewRequest {
  readonly rules: Rules;
  /** The position at each value of the move counter. */
  readonly positions: readonly Position[];
  /** A win from the first of them, if one is known already. */
  readonly opening?: readonly Move[] | undefined;
}

export interface ReviewResult extends Bounds {
  /** A win from the position at `lastWin`. */
  readonly line: readonly Move[];
}

const BUDGETS = [5000, 100_000, SEARCHES.verdict.budget];

export function findLosingMove({ input, limits }: Task<ReviewRequest>): ReviewResult {
  const { rules, positions, opening } = input;
  const isOutOfTime = stopperFor(limits);
  let line = opening ?? [];

  const known = { lastWin: opening ? 0 : -1, firstLoss: positions.length };
  const bounds = bisect(known, BUDGETS, (index, budget) => {
    if (isOutOfTime()) return 'unknown';
    const { verdict, moves } = solveWithin(limits, rules, positions[index] as Position, { budget });
    if (verdict === 'winnable') line = moves;
    return verdict;
  });

  const lastChance = positions[bounds.lastWin];
  const short = lastChance && solveWithin(limits, rules, lastChance, { ...SEARCHES.hint, short: true });
  return { ...bounds, line: short?.verdict === 'winnable' ? short.moves : line };
}
