import type { Verdict } from './search-result.ts';

/** What is proved about a game's positions, which are numbered from 0. A lost position stays lost. */
export interface Bounds {
  /** -1 when none is proved winnable. */
  readonly lastWin: number;
  /** One past the end when none is proved lost. */
  readonly firstLoss: number;
}

/**
 * Closes the bounds in on the losing move. Wins are cheap to find and proofs of loss are dear, so each budget
 * takes `unknown` for a loss and looks earlier, and leaves the next budget less to do. Only proofs move a bound.
 */
export function bisect(
  known: Bounds,
  budgets: readonly number[],
  decide: (index: number, budget: number) => Verdict,
): Bounds {
  let { lastWin, firstLoss } = known;
  for (const budget of budgets) {
    for (let doubtful = firstLoss; lastWin + 1 < doubtful;) {
      const index = Math.ceil((lastWin + doubtful) / 2);
      const verdict = decide(index, budget);
      if (verdict === 'winnable') lastWin = index;
      else doubtful = index;
      if (verdict === 'unwinnable') firstLoss = index;
    }
  }
  return { lastWin, firstLoss };
}
