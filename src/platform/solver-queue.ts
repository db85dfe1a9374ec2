// Who gets the solver's threads. The job that has run for the shortest time goes first, and among equals visitors take
// turns. A job that gives way is paused where it is, so there is one thread more than may run at once. When that too
// is needed, a short job is stopped and later begun again, which gives the same answer.
//   const solved = await queue.run(visitorsAddress, SOLVE, { rules, position, options }, { signal });
import { fail, type Result } from '../engine/result.ts';
import { CONTROL, type Job, newControl, ORDERS } from '../solver/job.ts';
import { type PoolError, SolverPool } from './solver-pool.ts';

export const QUEUE_LIMITS = {
  /** Unfinished jobs. A visitor who has none may always add one, up to twice as many. */
  mostJobs: 512,
  /** A guard only. Searches are limited by positions, which take half of this on a slow core. */
  cpuMs: 20_000,
  /** From the question to the answer. A proxy would give up soon after. */
  waitMs: 50_000,
  /** A job that does not look at its orders for this long has its thread ended. */
  silenceMs: 15_000,
  memoryMb: 96,
};

/** A job's level is how many of these it has used up. Most hints take less than the first. Past the second a job is *long*: it may be paused, but is never begun again. */
const LEVELS_MS = [15, 250];
const LONG = LEVELS_MS.length;
const TICK_MS = 3;
/** A visitor's jobs beyond this many wait for everybody else's, however short they are. */
const EQUAL_JOBS = 16;

export type QueueError = PoolError | { readonly code: 'busy' | 'abandoned' };

type Answer = (result: Result<unknown, QueueError>) => void;

export interface Asking {
  /** The asker has gone. */
  readonly signal?: AbortSignal;
  /** Jobs with the same key are the same work, which is done once for all who wait. */
  readonly key?: string;
}

interface Run {
  readonly control: Int32Array;
  readonly killer: AbortController;
  heardMs: number;
  heardAt: number;
}

interface Ticket {
  /** In whose turn it runs. */
  visitor: string;
  readonly key: string | undefined;
  readonly start: (run: Run) => Promise<Result<unknown, PoolError>>;
  readonly answers: Set<Answer>;
  readonly askedAt: number;
  /** The highest that any run of it has reached. */
  level: number;
  run?: Run;
}

const levelOf = (usedMs: number): number => LEVELS_MS.filter((most) => usedMs > most).length;
const orderOf = ({ control }: Run): number => Atomics.load(control, CONTROL.order);
const usedBy = (run: Run | undefined): number => (run ? Atomics.load(run.control, CONTROL.usedMs) : 0);
const isUnderWay = ({ run }: Ticket): boolean => run !== undefined && orderOf(run) !== ORDERS.stop;
const isHeld = (ticket: Ticket): boolean => isUnderWay(ticket) && ticket.level === LONG;

function order(run: Run | undefined, what: number): void {
  if (!run || orderOf(run) === ORDERS.stop || orderOf(run) === what) return;
  Atomics.store(run.control, CONTROL.order, what);
  Atomics.notify(run.control, CONTROL.order);
  run.heardAt = performance.now();
}

export class SolverQueue {
  readonly #threads: number;
  readonly #limits: typeof QUEUE_LIMITS;
  readonly #pool: SolverPool;
  /** In the order of their turns. */
  #tickets: Ticket[] = [];
  /** Those that were told to stop keep their thread until they have. */
  readonly #runs = new Set<Run>();
  #tick: NodeJS.Timeout | undefined;

  constructor(threads: number, limits: Partial<typeof QUEUE_LIMITS> = {}) {
    this.#threads = threads;
    this.#limits = { ...QUEUE_LIMITS, ...limits };
    this.#pool = new SolverPool({ threads: threads + 1, memoryMb: this.#limits.memoryMb });
  }

  /** Gives every thread the job, so that no visitor waits for code to be loaded and compiled. */
  async warmUp<Input, Output>(job: Job<Input, Output>, input: Input): Promise<void> {
    await Promise.all(Array.from({ length: this.#pool.threads }, () => this.#pool.run(job, input)));
  }

  get jobs(): { running: number; waiting: number } {
    const running = this.#tickets.filter(({ run }) => run && orderOf(run) === ORDERS.run).length;
    return { running, waiting: this.#tickets.length - running };
  }

  run<Input, Output>(
    visitor: string,
    job: Job<Input, Output>,
    input: Input,
    { signal, key }: Asking = {},
  ): Promise<Result<Output, QueueError>> {
    const { mostJobs, cpuMs } = this.#limits;
    const jobsOf = (whom: string): number => this.#tickets.filter((each) => each.visitor === whom).length;
    const same = key === undefined ? undefined : this.#tickets.find((each) => each.key === key);
    if (signal?.aborted) return Promise.resolve(fail({ code: 'abandoned' }));
    if (!same && this.#tickets.length >= mostJobs * (jobsOf(visitor) === 0 ? 2 : 1))
      return Promise.resolve(fail({ code: 'busy' }));

    const start: Ticket['start'] = ({ control, killer }) =>
      this.#pool.run(job, input, { cpuMs, control, signal: killer.signal });
    const ticket = same ?? { visitor, key, start, answers: new Set(), askedAt: performance.now(), level: 0 };
    if (!same) this.#tickets.push(ticket);
    else if (jobsOf(visitor) < jobsOf(same.visitor)) same.visitor = visitor;

    const { promise, resolve } = Promise.withResolvers<Result<unknown, QueueError>>();
    const abandon = (): void => {
      if (ticket.answers.size === 1) return this.#end(ticket, fail({ code: 'abandoned' }));
      ticket.answers.delete(resolve);
      resolve(fail({ code: 'abandoned' }));
    };
    ticket.answers.add(resolve);
    signal?.addEventListener('abort', abandon);
    this.#arrange();
    return promise.finally(() => signal?.removeEventListener('abort', abandon)) as Promise<
      Result<Output, QueueError>
    >;
  }

  close(): Promise<void> {
    for (const ticket of this.#tickets.splice(0)) this.#end(ticket, fail({ code: 'closed' }));
    for (const run of this.#runs) order(run, ORDERS.stop);
    return this.#pool.close();
  }

  #end(ticket: Ticket, result: Result<unknown, QueueError>): void {
    order(ticket.run, ORDERS.stop);
    for (const answer of ticket.answers) answer(result);
    const others = this.#tickets.filter((other) => other !== ticket);
    // That was this visitor's turn.
    const isBehind = ({ visitor }: Ticket): number => Number(visitor === ticket.visitor);
    this.#tickets = others.sort((one, other) => isBehind(one) - isBehind(other));
    this.#arrange();
  }

  #begin(ticket: Ticket): void {
    const run = {
      control: newControl(),
      killer: new AbortController(),
      heardMs: 0,
      heardAt: performance.now(),
    };
    this.#runs.add((ticket.run = run));
    void ticket.start(run).then((result) => {
      this.#runs.delete(run);
      ticket.run = undefined;
      // What a job hands in after it was stopped is no answer.
      if (orderOf(run) === ORDERS.stop && !run.killer.signal.aborted) this.#arrange();
      else this.#end(ticket, result);
    });
  }

  /** Each visitor's first job of a level comes before anybody's second. */
  #ranked(): Ticket[] {
    const counts = new Map<string, number>();
    const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
    return this.#tickets
      .map((ticket) => ({ ticket, place: count(`${ticket.level} ${ticket.visitor}`) }))
      .map(({ ticket, place }) => ({ ticket, place: isUnderWay(ticket) ? 0 : place }))
      .sort((a, b) => a.ticket.level - b.ticket.level || a.place - b.place)
      .map(({ ticket }) => ({ ticket, isSurplus: !isHeld(ticket) && count(ticket.visitor) > EQUAL_JOBS }))
      .sort((a, b) => Number(a.isSurplus) - Number(b.isSurplus))
      .map(({ ticket }) => ticket);
  }

  #watch(now: number): void {
    for (const run of this.#runs) {
      if (usedBy(run) !== run.heardMs || orderOf(run) === ORDERS.pause)
        [run.heardMs, run.heardAt] = [usedBy(run), now];
      else if (now - run.heardAt > this.#limits.silenceMs) run.killer.abort();
    }
    for (const ticket of this.#tickets) {
      const level = Math.max(ticket.level, levelOf(usedBy(ticket.run)));
      // Long jobs hold much memory, and must leave a thread for the short ones.
      if (level === LONG && ticket.level < LONG && this.#tickets.filter(isHeld).length >= this.#threads)
        order(ticket.run, ORDERS.stop);
      ticket.level = level;
    }
  }

  #arrange(): void {
    clearTimeout(this.#tick);
    const now = performance.now();
    const late = this.#tickets.find(({ askedAt }) => now - askedAt > this.#limits.waitMs);
    if (late) return this.#end(late, fail({ code: 'busy' }));
    this.#watch(now);

    const ranked = this.#ranked();
    let room = this.#threads;
    for (const [rank, ticket] of ranked.entries()) {
      const mayBegin =
        room > 0 && !ticket.run && (ticket.level < LONG || ranked.filter(isHeld).length < this.#threads);
      if (mayBegin && this.#runs.size < this.#pool.threads) this.#begin(ticket);
      else if (mayBegin && [...this.#runs].every((run) => orderOf(run) !== ORDERS.stop))
        order(
          ranked.findLast((other, place) => place > rank && isUnderWay(other) && !isHeld(other))?.run,
          ORDERS.stop,
        );
      if (isUnderWay(ticket)) order(ticket.run, room-- > 0 ? ORDERS.run : ORDERS.pause);
    }
    if (this.#runs.size > 0)
      this.#tick = setTimeout(() => this.#arrange(), ranked.length > 1 ? TICK_MS : 250);
  }
}
