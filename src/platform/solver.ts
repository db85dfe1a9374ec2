// The only way from a request to the solver's threads.
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { type Finding, type Purpose, SEARCHES } from '../solver/finding.ts';
import type { Job } from '../solver/job.ts';
import type { Config } from './config.ts';
import { FindingCache } from './finding-cache.ts';
import { type PoolError, SolverPool } from './solver-pool.ts';
import type { Visit } from './visit.ts';

export const SOLVER_LIMITS = { maxQueue: 32, timeLimitMs: 8000, memoryMb: 96 } as const;
const CACHED_POSITIONS = 10_000;

export interface SolverRefusal {
  readonly code: 'rate-limited' | 'busy';
  readonly status: 429 | 503;
  readonly retryAfterSeconds: number;
}

export type Solved<Value> = Promise<Result<Value, SolverRefusal>>;

export interface Asker extends Pick<Visit, 'request' | 'client' | 'replyHeaders'> {
  readonly solver: Solver;
}

const BUSY: SolverRefusal = { code: 'busy', status: 503, retryAfterSeconds: 5 };

export class Solver {
  readonly #pool: SolverPool;
  readonly #limiter: RateLimiterMemory;
  readonly #cache = new FindingCache(CACHED_POSITIONS);
  readonly #log: Logger;

  constructor(
    { solverThreads, solverRateLimit }: Pick<Config, 'solverThreads' | 'solverRateLimit'>,
    log: Logger,
  ) {
    this.#pool = new SolverPool({ threads: solverThreads, ...SOLVER_LIMITS });
    this.#limiter = new RateLimiterMemory({ points: solverRateLimit, duration: 60 });
    this.#log = log;
  }

  /** Runs a job within the rate limit, the queue and the time limit. */
  run<Input, Output>(asker: Asker, job: Job<Input, Output>, input: Input): Solved<Output> {
    return this.#admit(asker, () => this.#pool.run(job, input));
  }

  /** Decides a position. An answer from the cache does not count against the rate limit. */
  async decide(asker: Asker, rules: Rules, position: Position, purpose: Purpose): Solved<Finding> {
    const search = SEARCHES[purpose];
    const known = this.#cache.get(rules, position, search);
    if (known) return ok(known);

    const options = { ...search, short: search.effort > 0 };
    const solved = await this.#admit(asker, () => this.#pool.solve(rules, position, options));
    if (solved.ok) this.#cache.set(rules, position, search, solved.value);
    return solved;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #overLimit({ client }: Asker): Promise<SolverRefusal | undefined> {
    return this.#limiter.consume(client).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => ({
        code: 'rate-limited',
        status: 429,
        retryAfterSeconds: Math.max(1, Math.ceil(msBeforeNext / 1000)),
      }),
    );
  }

  async #admit<Output>(asker: Asker, work: () => Promise<Result<Output, PoolError>>): Solved<Output> {
    if (asker.request.method !== 'POST') throw new Error('Only a POST may start the solver');
    const refuse = (refusal: SolverRefusal): Result<never, SolverRefusal> => {
      asker.replyHeaders.set('Retry-After', String(refusal.retryAfterSeconds));
      return fail(refusal);
    };

    const limited = await this.#overLimit(asker);
    if (limited) return refuse(limited);
    const result = await work();
    if (result.ok) return result;
    if (result.error.code === 'worker-failed')
      this.#log.error({ err: result.error.cause }, 'A search failed');
    return refuse(BUSY);
  }
}
