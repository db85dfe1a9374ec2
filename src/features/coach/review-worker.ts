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
  /** Whether the last of them is proved lost. If not, the largest search has left it undecided. */
  readonly isLost: boolean;
}

export interface ReviewResult extends Bounds {
  /** A win from the position at `lastWin`. */
  readonly line: readonly Move[];
  /** The job ran out of time before it ran out of positions, so another might find more. */
  readonly wasCut?: boolean;
}

const BUDGETS = [5000, 100_000, SEARCHES.verdict.budget];
/** For all of a review's searches together. Counting positions, not time, gives the same answer on any machine. */
const MOST_POSITIONS = 2_500_000;

export function findLosingMove({ input, limits }: Task<ReviewRequest>): ReviewResult {
  const { rules, positions, opening, isLost } = input;
  const isOutOfTime = stopperFor(limits);
  const last = positions.length - 1;
  let line = opening ?? [];
  let left = MOST_POSITIONS;

  const known = { lastWin: opening ? 0 : -1, firstLoss: isLost ? last : last + 1 };
  const bounds = bisect(known, BUDGETS, (index, budget) => {
    if (index === last || left <= 0 || isOutOfTime()) return 'unknown';
    const found = solveWithin(limits, rules, positions[index] as Position, {
      budget: Math.min(budget, left),
    });
    left -= found.positions;
    if (found.verdict === 'winnable') line = found.moves;
    return found.verdict;
  });

  const lastChance = positions[bounds.lastWin];
  const search = { ...SEARCHES.hint, budget: Math.min(SEARCHES.hint.budget, left), short: true };
  const short = lastChance && solveWithin(limits, rules, lastChance, search);
  return { ...bounds, line: short?.verdict === 'winnable' ? short.moves : line, wasCut: isOutOfTime() };
}
