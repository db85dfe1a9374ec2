// The only way from a request to the solver's threads.
import type { Logger } from 'pino';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { dealPosition } from '../engine/deals.ts';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { FREECELL, type Rules } from '../engine/rules.ts';
import { type Finding, type Purpose, SEARCHES } from '../solver/finding.ts';
import type { Job } from '../solver/job.ts';
import type { Config } from './config.ts';
import { FindingCache } from './finding-cache.ts';
import { SOLVE } from './solver-pool.ts';
import { type QueueError, SolverQueue } from './solver-queue.ts';
import type { Visit } from './visit.ts';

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
  readonly #queue: SolverQueue;
  readonly #limiter: RateLimiterMemory;
  readonly #cache = new FindingCache(CACHED_POSITIONS);
  readonly #log: Logger;

  constructor(
    { solverThreads, solverRateLimit }: Pick<Config, 'solverThreads' | 'solverRateLimit'>,
    log: Logger,
  ) {
    this.#queue = new SolverQueue(solverThreads);
    this.#limiter = new RateLimiterMemory({ points: solverRateLimit, duration: 60 });
    this.#log = log;
  }

  warmUp(): Promise<void> {
    const options = { ...SEARCHES.hint, short: true };
    return this.#queue.warmUp(SOLVE, { rules: FREECELL, position: dealPosition(1, FREECELL), options });
  }

  /** Runs a job in its turn, within the rate limit. It is stopped if the request is abandoned. */
  async run<Input, Output>(asker: Asker, job: Job<Input, Output>, input: Input): Solved<Output> {
    const { request, client, replyHeaders } = asker;
    if (request.method !== 'POST') throw new Error('Only a POST may start the solver');
    const limited = await this.#overLimit(asker);
    const result = limited ? undefined : await this.#queue.run(client, job, input, request.signal);
    if (result?.ok) return result;
    const refusal = limited ?? this.#refusalOf(result?.error);
    replyHeaders.set('Retry-After', String(refusal.retryAfterSeconds));
    return fail(refusal);
  }

  /** Decides a position. An answer from the cache does not count against the rate limit. */
  async decide(asker: Asker, rules: Rules, position: Position, purpose: Purpose): Solved<Finding> {
    const search = SEARCHES[purpose];
    const known = this.#cache.get(rules, position, search);
    if (known) return ok(known);

    const options = { ...search, short: search.effort > 0 };
    const solved = await this.run(asker, SOLVE, { rules, position, options });
    if (solved.ok) this.#cache.set(rules, position, search, solved.value);
    return solved;
  }

  close(): Promise<void> {
    return this.#queue.close();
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

  #refusalOf(error: QueueError | undefined): SolverRefusal {
    if (error?.code === 'worker-failed') this.#log.error({ err: error.cause }, 'A search failed');
    return error?.code === 'too-many' ? { ...BUSY, code: 'rate-limited', status: 429 } : BUSY;
  }
}
