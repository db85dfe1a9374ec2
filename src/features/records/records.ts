import type { Logger } from 'pino';
import type { Config } from '../../platform/config.ts';
import type { Clock, Visit } from '../../platform/visit.ts';
import { CookieKeys, type Keys } from './cookie-keys.ts';
import { Database, PATIENCE } from './database.ts';

export interface RecordsVisit extends Pick<Visit, 'cookies'>, Clock {
  readonly records: Records;
}

/** The database, and the keys that sign cookies. */
export class Records {
  readonly database: Database;
  readonly #keys: Keys | CookieKeys;

  constructor({ database, cookieSecret, keyFile }: Config, log: Logger) {
    this.database = new Database(database, (err) => {
      if (err === undefined) log.info('The database is back, and games are recorded again');
      else log.error({ err }, 'The database is failing, so games are not being recorded');
    });
    const warn = (err: unknown): void =>
      log.warn({ err }, 'Cannot keep a copy of the cookie key. Set COOKIE_SECRET');
    this.#keys = cookieSecret ? [cookieSecret] : new CookieKeys(this.database, keyFile, warn);
  }

  /** Runs the migrations and fetches the key before the first move. If that fails, the site starts all the same. */
  async open(): Promise<void> {
    await Promise.all([this.database.ask(PATIENCE.page, 'checkReading'), this.signingKeys(PATIENCE.page)]);
  }

  async signingKeys(patience?: number): Promise<Keys> {
    return 'current' in this.#keys ? this.#keys.current(patience) : this.#keys;
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
