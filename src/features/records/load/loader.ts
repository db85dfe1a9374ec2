// Rations loads, and gives each a thread for as long as its file is replayed.
import { Piscina } from 'piscina';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { moduleFile } from '../../../platform/package-files.ts';
import { LOADS_AN_HOUR, LOADS_AT_ONCE } from './limits.ts';
import type readExport from './read-export.ts';
import type { Upload } from './read-export.ts';

type Reading = ReturnType<typeof readExport>;

export class Loader {
  readonly #loads = new RateLimiterMemory({ points: LOADS_AN_HOUR, duration: 3600 });
  #running = 0;

  async inTurn<Value>(client: string, load: () => Promise<Value>): Promise<Value | 'too-often' | 'busy'> {
    if (this.#running >= LOADS_AT_ONCE) return 'busy';
    this.#running++;
    try {
      return (await this.#loads.penalty(client)).consumedPoints > LOADS_AN_HOUR ? 'too-often' : await load();
    } finally {
      this.#running--;
    }
  }
}

export function replayExport(upload: Upload): Promise<Reading> {
  const filename = moduleFile('features/records/load/read-export');
  const thread = new Piscina<Upload, Reading>({ filename, minThreads: 1, maxThreads: 1 });
  return thread.run(upload, { transferList: [upload.bytes] }).finally(() => thread.destroy());
}
