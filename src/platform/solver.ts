// The only way from a request to the solver's threads.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { dealPosition } from '../engine/deals.ts';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { FREECELL, type Rules } from '../engine/rules.ts';
import { type Finding, type Purpose, SEARCHES } from '../solver/finding.ts';
import type { Job } from '../solver/job.ts';
import { FindingCache } from './finding-cache.ts';
import type { Ration, Rations } from './rations.ts';
import { isOutOfMemory, SOLVE } from './solver-pool.ts';
import { type QueueError, SolverQueue } from './solver-queue.ts';
import { playerCodeIn, type Visit } from './visit.ts';

const CACHED_POSITIONS = 10_000;
const KEPT_ANSWERS = 500;

export interface SolverRefusal {
  readonly code: 'rate-limited' | 'busy' | 'out-of-memory';
  readonly status: 429 | 503;
  readonly retryAfterSeconds: number;
}

export type Solved<Value> = Promise<Result<Value, SolverRefusal>>;

export interface Asker extends Pick<Visit, 'request' | 'client' | 'cookies' | 'replyHeaders'> {
  readonly solver: Solver;
}

export const BUSY: SolverRefusal = { code: 'busy', status: 503, retryAfterSeconds: 5 };

/** A file would be written as a list of numbers, which is slow. */
const withBytesAsText = (_name: string, value: unknown): unknown =>
  value instanceof Uint8Array ? hash('sha256', value) : value;

const keyOf = <Input, Output>({ module, name }: Job<Input, Output>, input: Input): string =>
  hash('sha256', JSON.stringify([module, name, input], withBytesAsText), 'base64');

export class Solver {
  readonly #queue: SolverQueue;
  readonly #rations: Rations;
  readonly #cache = new FindingCache(CACHED_POSITIONS);
  readonly #answers = new LRUCache<string, object>({ max: KEPT_ANSWERS });
  readonly #log: Logger;

  constructor(threads: number, rations: Rations, log: Logger) {
    this.#queue = new SolverQueue(threads);
    this.#rations = rations;
    this.#log = log;
  }

  get jobs(): SolverQueue['jobs'] {
    return this.#queue.jobs;
  }

  warmUp(): Promise<void> {
    const options = { ...SEARCHES.hint, short: true };
    return this.#queue.warmUp(SOLVE, { rules: FREECELL, position: dealPosition(1, FREECELL), options });
  }

  /** Runs a job in its turn, within the rations. It is stopped once every request that wants it is abandoned. */
  async run<Input, Output>(asker: Asker, job: Job<Input, Output>, input: Input): Solved<Output> {
    if (asker.request.method !== 'POST') throw new Error('Only a POST may start the solver');
    const key = keyOf(job, input);
    const kept = this.#answers.get(key);
    if (kept) return ok(kept as Output);

    const result = await this.#withinRations(asker, async () => {
      const ran = await this.#queue.run(asker.client, job, input, { signal: asker.request.signal, key });
      return ran.ok ? ran : fail(this.#refusalOf(ran.error));
    });
    if (!result.ok) asker.replyHeaders.set('Retry-After', String(result.error.retryAfterSeconds));
    else if (job.isFinal?.(result.value)) this.#answers.set(key, result.value as object);
    return result;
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

  async #withinRations<Output>({ client, cookies }: Asker, work: () => Solved<Output>): Solved<Output> {
    const player = playerCodeIn(cookies);
    const wanted: [Ration, string][] = [
      ['searchesAtOnce', client],
      ['searches', client],
    ];
    if (player) wanted.unshift(['searchesOfOnePlayer', hash('sha1', player)]);
    const held: typeof wanted = [];
    try {
      for (const [name, holder] of wanted) {
        const taken = await this.#rations.take(name, holder);
        if (!taken.ok) return fail({ code: 'rate-limited', status: 429, ...taken.error });
        if (name !== 'searches') held.push([name, holder]);
      }
      return await work();
    } finally {
      for (const [name, holder] of held) await this.#rations.giveBack(name, holder);
    }
  }

  #refusalOf(error: QueueError): SolverRefusal {
    if (error.code === 'busy') this.#rations.countRefusal('solverBusy');
    if (error.code !== 'worker-failed') return BUSY;
    this.#log.error({ err: error.cause }, 'A search failed');
    return isOutOfMemory(error.cause) ? { ...BUSY, code: 'out-of-memory' } : BUSY;
  }
}
