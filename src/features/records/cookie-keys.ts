// The key that signs attempts when none is configured. The database hands every instance the same one, and each keeps
// a copy in a file, so that it can also start while the database is down.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { type Database, PATIENCE } from './database.ts';

/** The first signs, and any may have signed. */
export type Keys = readonly [string, ...string[]];

const KEY = /^[0-9a-f]{64}$/;

function readCopy(file: string): string | undefined {
  try {
    return KEY.exec(readFileSync(file, 'utf8'))?.[0];
  } catch {
    return undefined;
  }
}

export class CookieKeys {
  readonly #database: Database;
  readonly #file: string;
  readonly #report: (error: unknown) => void;
  #keys: Keys;
  #isShared = false;
  #sharing: Promise<void> | undefined;

  constructor(database: Database, file: string, report: (error: unknown) => void) {
    this.#database = database;
    this.#file = file;
    this.#report = report;
    const copy = readCopy(file);
    this.#keys = [copy ?? randomBytes(32).toString('hex')];
    if (!copy) this.#writeCopy();
  }

  /** Until the database has answered once, this asks it again, but waits only while it seems healthy. */
  async current(patience: number = PATIENCE.board): Promise<Keys> {
    if (!this.#isShared) {
      this.#sharing ??= this.#share(patience).finally(() => (this.#sharing = undefined));
      if (this.#database.isHealthy) await this.#sharing;
    }
    return this.#keys;
  }

  async #share(patience: number): Promise<void> {
    const [own] = this.#keys;
    const shared = await this.#database.ask(patience, 'shareKey', own);
    this.#isShared = shared.ok;
    if (!shared.ok || shared.value === own) return;
    this.#keys = [shared.value, own];
    this.#writeCopy();
  }

  #writeCopy(): void {
    try {
      mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(this.#file, this.#keys[0], { mode: 0o600 });
    } catch (error) {
      this.#report(error);
    }
  }
}
