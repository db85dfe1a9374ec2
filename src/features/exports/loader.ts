// Replays exports on a thread that exists only while there is one to replay.
import { Piscina } from 'piscina';
import { fail } from '../../engine/result.ts';
import { moduleFile } from '../../platform/package-files.ts';
import { isOutOfMemory } from '../../platform/solver-pool.ts';
import { LOAD_HEAP_MB, LOADS_AT_ONCE } from './limits.ts';
import type readExport from './read-export-worker.ts';
import type { Upload } from './read-export-worker.ts';

type Reading = ReturnType<typeof readExport>;

export class Loader {
  readonly #thread = new Piscina<Upload, Reading>({
    filename: moduleFile('features/exports/read-export-worker'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 0,
    resourceLimits: { maxOldGenerationSizeMb: LOAD_HEAP_MB },
  }).on('error', () => {});
  #running = 0;

  async unlessBusy<Value>(load: () => Promise<Value>): Promise<Value | undefined> {
    if (this.#running >= LOADS_AT_ONCE) return undefined;
    this.#running++;
    return load().finally(() => this.#running--);
  }

  /** The file's bytes are moved to the thread, and are gone from here. */
  replay(upload: Upload): Promise<Reading> {
    const transferList = [upload.bytes.buffer as ArrayBuffer];
    return this.#thread.run(upload, { transferList }).catch((error: unknown) => {
      if (isOutOfMemory(error)) return fail({ code: 'too-complex' });
      throw error;
    });
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
