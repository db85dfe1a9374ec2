// Rations loads, and gives each a thread for as long as its file is replayed.
import { Piscina } from 'piscina';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { moduleFile } from '../../../platform/package-files.ts';
import { LOADS_AN_HOUR, LOADS_AT_ONCE } from './limits.ts';
import type readUpload from './upload-worker.ts';
import type { PostedForm } from './upload-worker.ts';

type Reading = Awaited<ReturnType<typeof readUpload>>;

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

export function replayExport(posted: PostedForm): Promise<Reading> {
  const filename = moduleFile('features/records/load/upload-worker');
  const thread = new Piscina<PostedForm, Reading>({ filename, minThreads: 1, maxThreads: 1 });
  return thread.run(posted).finally(() => thread.destroy());
}
