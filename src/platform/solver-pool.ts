import { existsSync } from 'node:fs';
import { getCompileCacheDir } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { CONTROL, type Job, newControl, ORDERS, type JobCall } from '../solver/job.ts';
import { BYTES_PER_POSITION } from '../solver/limits.ts';
import type { Solution } from '../solver/solve.ts';
import type { SearchOptions, SolveRequest } from '../solver/worker.ts';
import { moduleFile } from './package-files.ts';

export interface PoolOptions {
  /** One for each core, unless given. */
  readonly threads?: number;
  /** For each thread's stored positions. A search that would need more says `unknown`. */
  readonly memoryMb?: number;
}

export interface RunOptions {
  readonly cpuMs?: number;
  readonly control?: Int32Array;
  /** Ends the job's thread. */
  readonly signal?: AbortSignal;
}

export type PoolError =
  { readonly code: 'closed' } | { readonly code: 'worker-failed'; readonly cause: unknown };

/** Searches live in typed arrays, outside the heap, so a thread that needs more than this has run away. */
const HEAP_MB = 128;

export const isOutOfMemory = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY';

export const SOLVE: Job<SolveRequest, Solution> = { module: 'solver/worker', name: 'default' };

/** Worker threads for searches. No method rejects, and a thread that dies is replaced. */
export class SolverPool {
  readonly threads: number;
  private readonly maxPositions: number;
  private readonly piscina: Piscina;
  private readonly control = newControl();
  private closed = false;

  constructor({ threads = availableParallelism(), memoryMb = Infinity }: PoolOptions = {}) {
    const filename = moduleFile(SOLVE.module);
    if (!existsSync(filename)) throw new Error(`The solver's worker is missing: ${filename}`);
    this.threads = threads;
    this.maxPositions = (memoryMb * 2 ** 20) / BYTES_PER_POSITION;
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

  async run<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    { cpuMs = Infinity, control = this.control, signal }: RunOptions = {},
  ): Promise<Result<Output, PoolError>> {
    if (this.closed) return fail({ code: 'closed' });
    const call: JobCall<Input> = { input, limits: { cpuMs, control, maxPositions: this.maxPositions } };
    try {
      return ok(
        (await this.piscina.run(call, {
          filename: moduleFile(job.module),
          name: job.name,
          signal,
        })) as Output,
      );
    } catch (cause) {
      return fail(this.closed ? { code: 'closed' } : { code: 'worker-failed', cause });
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

  solve(rules: Rules, position: Position, options: SearchOptions = {}): Promise<Result<Solution, PoolError>> {
    return this.run(SOLVE, { rules, position, options });
  }

  /** Asks every job, now and later, to hand in what it has. */
  interrupt(): void {
    Atomics.store(this.control, CONTROL.order, ORDERS.stop);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.interrupt();
    await this.piscina.destroy();
  }
}
