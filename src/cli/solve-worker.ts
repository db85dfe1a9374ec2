// The job behind `solve A..B`. It writes the output too, so that one string crosses between the threads.
import { dealPosition } from '../engine/deals.ts';
import type { Rules } from '../engine/rules.ts';
import { stopperFor, type JobCall } from '../solver/job.ts';
import type { Verdict } from '../solver/search-result.ts';
import type { SearchOptions } from '../solver/worker.ts';
import type { DealRange } from './search-options.ts';
import { solvedJson, solvedText } from './solve-output.ts';
import { loadSearch } from './solve-search.ts';

export interface BatchRequest extends DealRange {
  readonly rules: Rules;
  readonly options: SearchOptions;
  readonly shortest: boolean;
  readonly json: boolean;
}

export interface Batch {
  readonly text: string;
  readonly verdicts: Record<Verdict, number>;
  /** How many of the wins were proved the shortest. */
  readonly proved: number;
  readonly elapsedMs: number;
}

/** If interrupted, it hands in the deals that it had finished. */
export async function solveBatch({
  input: { first, last, rules, options, shortest, json },
  limits,
}: JobCall<BatchRequest>): Promise<Batch> {
  const search = await loadSearch(shortest);
  const started = performance.now();
  const shouldStop = stopperFor(limits);
  const stoppable = { ...options, shouldStop };
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  let text = '';
  let proved = 0;
  for (let deal = first; deal <= last; deal++) {
    const position = dealPosition(deal, rules);
    const solution = search(rules, position, stoppable);
    if (shouldStop()) break;
    verdicts[solution.verdict]++;
    if ('shortest' in solution && solution.shortest) proved++;
    text += (json ? solvedJson : solvedText)({ deal, rules, position, solution });
  }
  return { text, verdicts, proved, elapsedMs: performance.now() - started };
}
