// The request thread's side of the database. No call throws, and none waits longer than it is told to.
import pTimeout from 'p-timeout';
import { Piscina } from 'piscina';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { DatabaseLocation } from '../../platform/config.ts';
import { moduleFile } from '../../platform/package-files.ts';
import type { Db } from './store/schema.ts';

type Operations = StoreOperations;

export interface DatabaseCall {
  readonly location: DatabaseLocation;
  readonly operation: keyof Operations;
  readonly values: readonly unknown[];
}

export type Values<Name extends keyof Operations> = Operations[Name] extends (
  db: Db,
  ...values: infer Rest
) => unknown
  ? Rest
  : never;

export type Answer<Name extends keyof Operations> = Result<
  Awaited<ReturnType<Operations[Name]>>,
  'unavailable'
>;

/** In milliseconds. The work goes on after that, but nobody waits for it. */
export const PATIENCE = { brief: 250, board: 1500, page: 5000, bulk: 20_000 } as const;

const MAX_WAITING = 500;
const CHECK_EVERY_MS = 1000;
const CLOSE_MS = 3000;
/** Far above the largest record. A thread that needs more fails what it was asked, and is replaced. */
const HEAP_MB = 192;

const TOO_SLOW = new Error('The database is slow to answer');
const TOO_BUSY = new Error('Too much is waiting for the database');

export class Database {
  readonly #location: DatabaseLocation;
  readonly #report: (problem: unknown) => void;
  readonly #thread: Piscina<DatabaseCall | undefined, unknown>;
  readonly #checks: NodeJS.Timeout;
  /** On a busy machine the thread is slow to start, which says nothing of the database. */
  readonly started: Promise<unknown>;
  #waiting = 0;
  #isChecking = false;
  #isHealthy = true;
  #writeCheck: { at: number; ended: Promise<unknown> } | undefined;

  /** `report` hears of each change: the error when trouble starts, and undefined when it is over. */
  constructor(location: DatabaseLocation, report: (problem: unknown) => void) {
    this.#location = location;
    this.#report = report;
    this.#thread = new Piscina({
      filename: moduleFile('server/database-worker'),
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: location.kind === 'sqlite' ? 1 : MAX_WAITING,
      // Otherwise the idle thread sleeps, and hears nothing from its sockets.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    this.#thread.on('error', (error) => this.#note(error));
    this.started = this.#thread.run(undefined, { name: 'start' }).catch((error) => this.#note(error));
    this.#checks = setInterval(() => void this.#check(), CHECK_EVERY_MS).unref();
  }

  get isSqlite(): boolean {
    return this.#location.kind === 'sqlite';
  }

  /** False from a failure until something has been written again. */
  get isHealthy(): boolean {
    return this.#isHealthy;
  }

  /** Tries a write, at most once a second however often it is asked. A database that can only be read passes all else. */
  async canWrite(): Promise<boolean> {
    const at = performance.now();
    if (this.#isHealthy && at - (this.#writeCheck?.at ?? -Infinity) >= CHECK_EVERY_MS)
      this.#writeCheck = { at, ended: this.ask(PATIENCE.page, 'checkWriting') };
    if (this.#isHealthy) await this.#writeCheck?.ended;
    return this.#isHealthy;
  }

  async ask<Name extends keyof Operations>(
    patience: number,
    operation: Name,
    ...values: Values<Name>
  ): Promise<Answer<Name>> {
    try {
      const value = await pTimeout(this.#run(operation, values), {
        milliseconds: patience,
        message: TOO_SLOW,
      });
      if (operation === 'saveReports' || operation === 'checkWriting') this.#note(undefined);
      return ok(value as Awaited<ReturnType<Operations[Name]>>);
    } catch (error) {
      // Missing a brief wait says little about the database.
      if (error !== TOO_SLOW || patience > PATIENCE.brief) this.#note(error);
      return fail('unavailable');
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#checks);
    await pTimeout(this.#thread.run(undefined, { name: 'close' }), { milliseconds: CLOSE_MS }).catch(
      () => {},
    );
    await this.#thread.destroy();
  }

  #run(operation: keyof Operations, values: readonly unknown[]): Promise<unknown> {
    if (this.#waiting >= MAX_WAITING) return Promise.reject(TOO_BUSY);
    this.#waiting++;
    return this.#thread.run({ location: this.#location, operation, values }).finally(() => this.#waiting--);
  }

  /** Moves in mid-game never wait for the database, so this is how they learn that it has gone, or is back. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    await this.started;
    await this.ask(PATIENCE.page, this.#isHealthy ? 'checkReading' : 'checkWriting');
    this.#isChecking = false;
  }

  #note(problem: unknown): void {
    if (this.#isHealthy === (problem === undefined)) return;
    this.#isHealthy = problem === undefined;
    this.#report(problem);
  }
}
