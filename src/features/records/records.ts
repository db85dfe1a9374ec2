import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Config } from '../../platform/config.ts';
import type { Clock, Visit } from '../../platform/visit.ts';
import type { Rations } from '../../platform/rations.ts';
import { CookieKeys, type Keys } from './cookie-keys.ts';
import { type Answer, Database, PATIENCE, type Values } from './database.ts';
import { WriteBuffer } from './write-buffer.ts';
import type { RecordRemarks } from './remarks-view.ts';

export interface RecordsVisit extends Pick<Visit, 'cookies' | 'client' | 'request'>, Clock {
  readonly records: Records;
}

const HOUR_MS = 3_600_000;
/** How long a player who never finished a game or a puzzle is kept after their last move. */
const UNFINISHED_KEPT_DAYS = 90;

/** The database, the moves on their way to it, and the keys that sign cookies. */
export class Records {
  readonly database: Database;
  readonly writeBuffer: WriteBuffer;
  /** The reply to each sitting's first move. Its later moves go to the write buffer, and get the same reply without a read. */
  readonly remarksBySitting = new LRUCache<string, RecordRemarks>({ max: 20_000 });
  readonly rations: Rations;
  readonly #keys: Keys | CookieKeys;
  readonly #now: () => number;
  readonly #pruning: NodeJS.Timeout;

  constructor({ database, cookieSecret, keyFile }: Config, rations: Rations, log: Logger, now: () => number) {
    this.database = new Database(database, (err) => {
      if (err === undefined) log.info('The database is back, and games are recorded again');
      else log.error({ err }, 'The database is failing, so games are not being recorded');
    });
    const warn = (err: unknown): void =>
      log.warn({ err }, 'Cannot keep a copy of the cookie key. Set COOKIE_SECRET');
    this.#keys = cookieSecret ? [cookieSecret] : new CookieKeys(this.database, keyFile, warn);
    this.#now = now;
    this.rations = rations;
    this.writeBuffer = new WriteBuffer(this.database, rations, now);
    this.#pruning = setInterval(() => void this.prune(), HOUR_MS).unref();
  }

  /** Runs the migrations and fetches the key before the first move. If that fails, the site starts all the same. */
  async open(): Promise<void> {
    await this.database.started;
    await Promise.all([this.database.ask(PATIENCE.page, 'checkReading'), this.signingKeys(PATIENCE.page)]);
    void this.prune();
  }

  /** Asks about one player, once their buffered moves are written. */
  async askAbout<Name extends keyof StoreOperations>(
    patience: number,
    operation: Name,
    ...values: Values<Name> & [string, ...unknown[]]
  ): Promise<Answer<Name>> {
    await this.writeBuffer.flushFor(values[0], patience);
    return this.database.ask(patience, operation, ...(values as Values<Name>));
  }

  async prune(): Promise<void> {
    const before = this.#now() - UNFINISHED_KEPT_DAYS * 24 * HOUR_MS;
    const hasMore =
      this.database.isHealthy && (await this.database.ask(PATIENCE.bulk, 'prunePlayers', before));
    if (hasMore && hasMore.ok && hasMore.value) await this.prune();
  }

  async signingKeys(patience?: number): Promise<Keys> {
    return 'current' in this.#keys ? this.#keys.current(patience) : this.#keys;
  }

  async close(): Promise<void> {
    clearInterval(this.#pruning);
    await this.writeBuffer.close();
    await this.database.close();
  }
}
