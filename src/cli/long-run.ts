// What a long `solve` or `survey` needs around its work: a progress bar, and an orderly end on Ctrl+C.
import { constants } from 'node:os';
import type { SingleBar } from 'cli-progress';
import type { PoolError, SolverPool } from '../platform/solver-pool.ts';

/** A run that ends sooner shows no bar. */
const BAR_DELAY_MS = 1000;

export interface Progress {
  advance(deals: number): void;
  /** Makes way for other output on the same terminal. */
  clearLine(): void;
  stop(): void;
}

/** The bar goes to standard error, and only to a terminal. */
export function showProgress(total: number): Progress {
  const started = Date.now();
  let done = 0;
  let bar: SingleBar | undefined;
  let stopped = false;
  // From the whole run's pace: the last few deals say little when one deal can take as long as thousands.
  const timeLeft = (): { left: string } => {
    const seconds = Math.ceil(((Date.now() - started) / 1000) * (total / done - 1));
    const left =
      seconds < 120
        ? `${seconds} s`
        : seconds < 7200
          ? `${Math.round(seconds / 60)} min`
          : `${Math.round(seconds / 3600)} h`;
    return { left: done === 0 ? 'unknown time' : left };
  };
  const startBar = async (): Promise<void> => {
    const { default: bars } = await import('cli-progress');
    if (stopped) return;
    const format = '{bar} {percentage}% | {value} of {total} deals | {left} left';
    bar = new bars.SingleBar(
      { format, barsize: 24, clearOnComplete: true, forceRedraw: true, linewrap: true, gracefulExit: false },
      bars.Presets.shades_classic,
    );
    bar.start(total, done, timeLeft());
  };
  const timer = process.stderr.isTTY ? setTimeout(() => void startBar(), BAR_DELAY_MS) : undefined;
  return {
    advance(deals) {
      done += deals;
      bar?.update(done, timeLeft());
    },
    clearLine() {
      if (bar && process.stdout.isTTY) process.stderr.write('\r\x1b[K');
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
      bar?.stop();
    },
  };
}

/** Turns a signal into a request that the pool hand in what it has. The result says whether one came. */
export function interruptOnSignal(pool: SolverPool): () => boolean {
  let interrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      interrupted = true;
      process.exitCode = 128 + constants.signals[signal];
      pool.interrupt();
    });
  }
  return () => interrupted;
}

export function reportFailure(error: PoolError): void {
  console.error(
    `error: A worker thread failed twice: ${'cause' in error ? String(error.cause) : error.code}`,
  );
  process.exitCode = 1;
}
