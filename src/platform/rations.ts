// All that one address may use only so much of, on each instance:
//   const taken = await rations.take('challenges', client);
//   if (!taken.ok) return refusal(taken.error.retryAfterSeconds);
//   if (!(await make())) await rations.giveBack('challenges', client);
// Taking comes first, so that requests sent together cannot all have the last one.
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { fail, ok, type Result } from '../engine/result.ts';

/** Each is enough for a school on one address. One that lasts no seconds is given back as its work ends. */
export const RATIONS = {
  searches: { setting: 'SOLVER_RATE_LIMIT', usual: 3000, seconds: 60 },
  searchesAtOnce: { setting: 'SOLVER_JOB_LIMIT', usual: 128, seconds: 0 },
  /** Counted by the `player` cookie, so that one pupil cannot take what the whole school has. */
  searchesOfOnePlayer: { setting: 'PLAYER_JOB_LIMIT', usual: 16, seconds: 0 },
  newPlayers: { setting: 'NEW_PLAYER_LIMIT', usual: 500, seconds: 3600 },
  challenges: { setting: 'CHALLENGE_LIMIT', usual: 500, seconds: 3600 },
  loads: { setting: 'LOAD_LIMIT', usual: 100, seconds: 3600 },
} as const;

export type Ration = keyof typeof RATIONS;

export const RATION_NAMES = Object.keys(RATIONS) as Ration[];

/** `solverBusy` is nobody's ration: the solver as a whole had no room or no time. */
export type RefusalCause = Ration | 'solverBusy';

/** This many refusals of one kind within a minute are worth a line in the log. */
export const SUSTAINED_REFUSALS = 10;
const LOG_EVERY_MS = 60_000;
const SHORT_WAIT_SECONDS = 5;

export class Rations {
  /** Since the start. */
  readonly refusals = new Map<RefusalCause, number>();
  readonly #lately = new Map<RefusalCause, { since: number; count: number }>();
  readonly #limiters: Readonly<Record<Ration, RateLimiterMemory>>;
  readonly #log: Logger;

  constructor(limits: Readonly<Record<Ration, number>>, log: Logger) {
    const limiters = RATION_NAMES.map((name) => [
      name,
      new RateLimiterMemory({ points: limits[name], duration: RATIONS[name].seconds }),
    ]);
    this.#limiters = Object.fromEntries(limiters) as Record<Ration, RateLimiterMemory>;
    this.#log = log;
  }

  async take(name: Ration, client: string): Promise<Result<undefined, { retryAfterSeconds: number }>> {
    const limiter = this.#limiters[name];
    const { consumedPoints, msBeforeNext } = await limiter.penalty(client);
    if (consumedPoints <= limiter.points) return ok(undefined);
    await this.giveBack(name, client);
    this.countRefusal(name);
    return fail({
      retryAfterSeconds: msBeforeNext > 0 ? Math.ceil(msBeforeNext / 1000) : SHORT_WAIT_SECONDS,
    });
  }

  async giveBack(name: Ration, client: string): Promise<void> {
    const limiter = this.#limiters[name];
    // An address that has used nothing is forgotten.
    if ((await limiter.reward(client)).consumedPoints <= 0) await limiter.delete(client);
  }

  async hasLeft(name: Ration, client: string): Promise<boolean> {
    return ((await this.#limiters[name].get(client))?.remainingPoints ?? 1) > 0;
  }

  /** For work that only the database knows to need one. It is told whether there is one, and `usage` says how that went. */
  async takeIfNeeded<Value>(
    name: Ration,
    client: string,
    work: (isAllowed: boolean) => Promise<Value>,
    usage: (value: Value) => 'used' | 'refused' | false,
  ): Promise<Value> {
    const limiter = this.#limiters[name];
    const isAllowed = (await limiter.penalty(client)).consumedPoints <= limiter.points;
    const value = await work(isAllowed);
    const went = usage(value);
    if (went === 'refused') this.countRefusal(name);
    if (!isAllowed || went !== 'used') await this.giveBack(name, client);
    return value;
  }

  countRefusal(cause: RefusalCause): void {
    this.refusals.set(cause, (this.refusals.get(cause) ?? 0) + 1);
    const now = performance.now();
    const earlier = this.#lately.get(cause);
    const lately = earlier && now - earlier.since < LOG_EVERY_MS ? earlier : { since: now, count: 0 };
    this.#lately.set(cause, lately);
    if (++lately.count !== SUSTAINED_REFUSALS) return;
    const setting = cause === 'solverBusy' ? 'SOLVER_THREADS' : RATIONS[cause].setting;
    this.#log.warn({ cause, setting }, `Requests keep being refused. If they are players', raise ${setting}`);
  }
}
