import { once } from 'node:events';
import type { Result } from '../engine/result.ts';
import { type PoolError, SolverPool } from '../platform/solver-pool.ts';
import type { Job } from '../solver/job.ts';
import { interruptOnSignal, reportFailure, showProgress } from './long-run.ts';
import type { Batch, BatchRequest } from './solve-worker.ts';

const SOLVE_BATCH: Job<BatchRequest, Batch> = { module: 'cli/solve-worker', name: 'solveBatch' };

/** Batches are sized to take about this long: long enough to hide the messages, short enough to share the work evenly. */
const BATCH_MS = 100;
const LARGEST_BATCH = 1000;
/** Finished batches wait for earlier ones, or for a slow reader, up to this many a thread. */
const MOST_HELD = 64;

/** Solves a range on worker threads, and prints the results in order. */
export async function solveRange(request: BatchRequest, threads: number): Promise<void> {
  const total = request.last - request.first + 1;
  const pool = new SolverPool({ threads: Math.min(threads, total) });
  const wasInterrupted = interruptOnSignal(pool);
  const progress = showProgress(total);
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  let proved = 0;
  let failure: PoolError | undefined;
  let next = request.first;
  let size = 1;
  /** For each of the latest batches, the moment when it has been printed. */
  const printed: Promise<void>[] = [];

  async function print(
    earlier: Promise<void> | undefined,
    running: Promise<Result<Batch, PoolError>>,
  ): Promise<void> {
    await earlier;
    const batch = await running;
    if (!batch.ok) return;
    for (const verdict of ['winnable', 'unwinnable', 'unknown'] as const)
      verdicts[verdict] += batch.value.verdicts[verdict];
    proved += batch.value.proved;
    progress.clearLine();
    if (!process.stdout.write(batch.value.text)) await once(process.stdout, 'drain');
  }

  async function feed(): Promise<void> {
    while (next <= request.last && !failure && !wasInterrupted()) {
      const count = Math.min(size, Math.ceil((request.last - next + 1) / (2 * pool.threads)));
      const running = pool.runWithRetry(SOLVE_BATCH, { ...request, first: next, last: next + count - 1 });
      next += count;
      printed.push(print(printed.at(-1), running));
      if (printed.length > MOST_HELD * pool.threads) await printed.shift();
      const batch = await running;
      if (!batch.ok) failure ??= batch.error;
      else {
        progress.advance(count);
        // The next proof may take a thousand times as long as the last, so those go one at a time.
        if (request.shortest) continue;
        size = Math.ceil(Math.min(2 * count, LARGEST_BATCH, (count * BATCH_MS) / batch.value.elapsedMs));
      }
    }
  }

  await Promise.all(Array.from({ length: 2 * pool.threads }, feed));
  await printed.at(-1);
  progress.stop();
  await pool.close();

  const { winnable, unwinnable, unknown } = verdicts;
  const done = winnable + unwinnable + unknown;
  if (!request.json) {
    console.log(`\n${done} deals: ${winnable} winnable, ${unwinnable} unwinnable, ${unknown} unknown`);
    if (request.shortest) console.log(`${proved} of the ${winnable} wins are proved the shortest`);
  }
  if (failure) reportFailure(failure);
  if (done < total) console.error(`Stopped after ${done} of ${total} deals.`);
}
