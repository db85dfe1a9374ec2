// The only way from a request to the solver's threads.
import type { APIContext } from 'astro';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { FindingCache } from './finding-cache.ts';
import { type Finding, type Purpose, SEARCHES } from '../solver/finding.ts';
import type { Job } from '../solver/job.ts';
import { type PoolError, SolverPool } from './solver-pool.ts';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { service } from '../server/services.ts';
import { config } from './config.ts';
import { log } from './log.ts';
import { clientKey } from './visit.ts';

export const SOLVER_LIMITS = { maxQueue: 32, timeLimitMs: 8000, memoryMb: 96 } as const;
const CACHED_POSITIONS = 10_000;
const BUSY_SECONDS = 5;

export interface SolverRefusal {
  readonly code: 'rate-limited' | 'busy';
  readonly status: 429 | 503;
  readonly retryAfterSeconds: number;
}

/** A page's `Astro` is one. If it has a response, a refusal puts Retry-After on it. */
export type Asker = Pick<APIContext, 'request' | 'clientAddress'> & { response?: { headers: Headers } };

const BUSY: SolverRefusal = { code: 'busy', status: 503, retryAfterSeconds: BUSY_SECONDS };

const pool = service(
  'solver-pool',
  () => new SolverPool({ threads: config().solverThreads, ...SOLVER_LIMITS }),
  (running) => running.close(),
);
const limiter = service(
  'solver-rate-limit',
  () => new RateLimiterMemory({ points: config().solverRateLimit, duration: 60 }),
);
const cache = service('solver-cache', () => new FindingCache(CACHED_POSITIONS));

function overLimit(asker: Asker): Promise<SolverRefusal | undefined> {
  return limiter()
    .consume(clientKey(asker))
    .then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => ({
        code: 'rate-limited',
        status: 429,
        retryAfterSeconds: Math.max(1, Math.ceil(msBeforeNext / 1000)),
      }),
    );
}

async function admit<Output>(
  asker: Asker,
  work: (threads: SolverPool) => Promise<Result<Output, PoolError>>,
): Promise<Result<Output, SolverRefusal>> {
  if (asker.request.method !== 'POST') throw new Error('Only a POST may start the solver');
  const refuse = (refusal: SolverRefusal): Result<never, SolverRefusal> => {
    asker.response?.headers.set('Retry-After', String(refusal.retryAfterSeconds));
    return fail(refusal);
  };

  const limited = await overLimit(asker);
  if (limited) return refuse(limited);
  try {
    const result = await work(pool());
    if (result.ok) return result;
    if (result.error.code === 'worker-failed') log().error({ err: result.error.cause }, 'A search failed');
  } catch (error) {
    log().error({ err: error }, 'The solver could not start');
  }
  return refuse(BUSY);
}

/** Runs a job on the solver's threads, within the rate limit, the queue and the time limit. */
export const runJob = <Input, Output>(
  asker: Asker,
  job: Job<Input, Output>,
  input: Input,
): Promise<Result<Output, SolverRefusal>> => admit(asker, (threads) => threads.run(job, input));

/** Decides a position. An answer from the cache does not count against the rate limit. */
export async function solvePosition(
  asker: Asker,
  rules: Rules,
  position: Position,
  purpose: Purpose,
): Promise<Result<Finding, SolverRefusal>> {
  const search = SEARCHES[purpose];
  const known = cache().get(rules, position, search);
  if (known) return ok(known);

  const options = { ...search, short: search.effort > 0 };
  const solved = await admit(asker, (threads) => threads.solve(rules, position, options));
  if (solved.ok) cache().set(rules, position, search, solved.value);
  return solved;
}
