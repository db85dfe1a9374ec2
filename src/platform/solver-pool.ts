import { existsSync } from 'node:fs';
import { getCompileCacheDir } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import type { Job, Task } from '../solver/job.ts';
import { BYTES_PER_POSITION } from '../solver/limits.ts';
import type { Solution } from '../solver/solve.ts';
import type { SearchOptions, SolveRequest } from '../solver/worker.ts';
import { moduleFile } from './package-files.ts';

export interface PoolOptions {
  /** One for each core, unless given. */
  readonly threads?: number;
  /** How many jobs may wait for a thread. One more is refused as `busy`. */
  readonly maxQueue?: number;
  /** From when a job is handed in, so waiting counts. */
  readonly timeLimitMs?: number;
  /** For each thread's stored positions. A search that would need more says `unknown`. */
  readonly memoryMb?: number;
}

export type PoolError =
  | { readonly code: 'busy' | 'timed-out' | 'closed' }
  | { readonly code: 'worker-failed'; readonly cause: unknown };

/** A job gets this long after its deadline to hand in what it has, before its thread is ended. */
const GRACE_MS = 2000;
/** Searches live in typed arrays, outside the heap, so a thread that needs more than this has run away. */
const HEAP_MB = 256;

const SOLVE: Job<SolveRequest, Solution> = { module: 'solver/worker', name: 'default' };

/** Worker threads for searches. No method rejects, and a thread that dies is replaced. */
export class SolverPool {
  readonly threads: number;
  private readonly options: Required<PoolOptions>;
  private readonly piscina: Piscina;
  private readonly interrupted = new Int32Array(new SharedArrayBuffer(4));
  private unfinished = 0;
  private closed = false;

  constructor({
    threads = availableParallelism(),
    maxQueue = Infinity,
    timeLimitMs = Infinity,
    memoryMb = Infinity,
  }: PoolOptions = {}) {
    const filename = moduleFile(SOLVE.module);
    if (!existsSync(filename)) throw new Error(`The solver's worker is missing: ${filename}`);
    this.threads = threads;
    this.options = { threads, maxQueue, timeLimitMs, memoryMb };
    this.piscina = new Piscina({
      filename,
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // A thread that sleeps in Atomics.wait never gets to free the memory of its last search.
      atomics: 'disabled',
      // Threads do not inherit the compile cache, and without it each takes three times as long to start.
      env: { NODE_COMPILE_CACHE: getCompileCacheDir() ?? '', ...process.env },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // An idle thread that dies has no job to fail, and unheard its error would end the process.
    this.piscina.on('error', () => undefined);
  }

  async run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Result<Output, PoolError>> {
    const { threads, maxQueue, timeLimitMs, memoryMb } = this.options;
    if (this.closed) return fail({ code: 'closed' });
    if (this.unfinished >= threads + maxQueue) return fail({ code: 'busy' });

    const maxPositions = (memoryMb * 2 ** 20) / BYTES_PER_POSITION;
    const limits = { deadline: Date.now() + timeLimitMs, maxPositions, interrupted: this.interrupted };
    const task: Task<Input> = { input, limits };
    const signal = Number.isFinite(timeLimitMs)
      ? AbortSignal.timeout(Math.ceil(timeLimitMs) + GRACE_MS)
      : null;
    this.unfinished++;
    try {
      return ok(
        (await this.piscina.run(task, {
          filename: moduleFile(job.module),
          name: job.name,
          signal,
        })) as Output,
      );
    } catch (cause) {
      if (this.closed) return fail({ code: 'closed' });
      return fail(signal?.aborted ? { code: 'timed-out' } : { code: 'worker-failed', cause });
    } finally {
      this.unfinished--;
    }
  }

  /** For long runs: a job whose thread died gets one more try, on another. */
  async runWithRetry<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
  ): Promise<Result<Output, PoolError>> {
    const result = await this.run(job, input);
    return !result.ok && result.error.code === 'worker-failed' ? this.run(job, input) : result;
  }

  /** Running out of time is the verdict `unknown`, not a failure. */
  async solve(
    rules: Rules,
    position: Position,
    options: SearchOptions = {},
  ): Promise<Result<Solution, PoolError>> {
    const result = await this.run(SOLVE, { rules, position, options });
    const timedOut = !result.ok && result.error.code === 'timed-out';
    return timedOut ? ok({ verdict: 'unknown', moves: [], moveCount: 0, positions: 0 }) : result;
  }

  /** Asks every job, now and later, to hand in what it has. */
  interrupt(): void {
    Atomics.store(this.interrupted, 0, 1);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.interrupt();
    await this.piscina.destroy();
  }
}
