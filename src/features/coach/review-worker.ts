// A review's searches, as one job on a worker thread.
import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { bisect, type Bounds } from '../../solver/bisect.ts';
import { SEARCHES } from '../../solver/finding.ts';
import { stopperFor, type JobCall } from '../../solver/job.ts';
import { withoutWaste } from '../../solver/loose-line.ts';
import { solveWithin } from '../../solver/worker.ts';

export interface ReviewRequest {
  readonly rules: Rules;
  /** The position at each value of the move counter. */
  readonly positions: readonly Position[];
  /** A win from the first of them, if one is known already. */
  readonly opening?: readonly Move[] | undefined;
  /** What is known of the last of them, if it has been searched. */
  readonly last?: 'unwinnable' | 'unknown';
  /** For all of its searches together, if that is fewer than a review gets. */
  readonly mostPositions?: number;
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

export function findLosingMove({ input, limits }: JobCall<ReviewRequest>): ReviewResult {
  const { rules, positions, opening, last: known, mostPositions = MOST_POSITIONS } = input;
  const isOutOfTime = stopperFor(limits);
  const last = positions.length - 1;
  let line = opening ?? [];
  let left = mostPositions;

  const first = { lastWin: opening ? 0 : -1, firstLoss: known === 'unwinnable' ? last : last + 1 };
  const bounds = bisect(first, BUDGETS, (index, budget) => {
    if ((known && index === last) || left <= 0 || isOutOfTime()) return 'unknown';
    const found = solveWithin(limits, rules, positions[index] as Position, {
      budget: Math.min(budget, left),
    });
    left -= found.positions;
    if (found.verdict === 'winnable') line = found.moves;
    return found.verdict;
  });

  const lastChance = bounds.lastWin < last ? positions[bounds.lastWin] : undefined;
  const search = { ...SEARCHES.hint, budget: Math.min(SEARCHES.hint.budget, left), short: true };
  const short = lastChance && solveWithin(limits, rules, lastChance, search);
  const moves = short?.verdict === 'winnable' ? short.moves : line;
  return {
    ...bounds,
    line: lastChance ? withoutWaste(rules, { start: lastChance, moves }) : moves,
    wasCut: isOutOfTime(),
  };
}
