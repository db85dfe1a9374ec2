// The job behind `solve A..B`. It writes the output too, so that one string crosses between the threads.
import { dealPosition } from '../engine/deals.ts';
import type { Rules } from '../engine/rules.ts';
import { stopperFor, type Task } from '../solver/job.ts';
import type { Verdict } from '../solver/outcome.ts';
import { solve } from '../solver/solve.ts';
import type { SearchOptions } from '../solver/worker.ts';
import type { DealRange } from './search-options.ts';
import { solvedJson, solvedText } from './solve-output.ts';

export interface BatchRequest extends DealRange {
  readonly rules: Rules;
  readonly options: SearchOptions;
  readonly json: boolean;
}

export interface Batch {
  readonly text: string;
  readonly verdicts: Record<Verdict, number>;
  readonly elapsedMs: number;
}

/** If interrupted, it hands in the deals that it had finished. */
export function solveBatch({
  input: { first, last, rules, options, json },
  limits,
}: Task<BatchRequest>): Batch {
  const started = performance.now();
  const shouldStop = stopperFor(limits);
  const stoppable = { ...options, shouldStop };
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  let text = '';
  for (let deal = first; deal <= last; deal++) {
    const position = dealPosition(deal, rules);
    const solution = solve(rules, position, stoppable);
    if (shouldStop()) break;
    verdicts[solution.verdict]++;
    text += (json ? solvedJson : solvedText)({ deal, rules, position, solution });
  }
  return { text, verdicts, elapsedMs: performance.now() - started };
}
