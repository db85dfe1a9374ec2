/** What a job is told to do. */
export const ORDERS = { run: 0, stop: 1, pause: 2 } as const;

/** The entries of the memory that a job shares with whoever runs it. Times are of its thread's CPU. */
export const CONTROL = { order: 0, usedMs: 1, startMs: 2, length: 3 } as const;

export const newControl = (): Int32Array => new Int32Array(new SharedArrayBuffer(4 * CONTROL.length));

/** What the pool allows one job. */
export interface Limits {
  /** Time in which the job waits or is paused does not count. */
  readonly cpuMs: number;
  readonly maxPositions: number;
  readonly control: Int32Array;
}

/** The one argument of a function that runs on a worker thread. */
export interface JobCall<Input> {
  readonly input: Input;
  readonly limits: Limits;
}

/** Names an exported function of a module under src, such as `solver/worker`, without loading it. */
export interface Job<Input, Output> {
  readonly module: string;
  readonly name: string;
  /** An answer of which this says yes is kept, for the next who asks the same. */
  readonly isFinal?: (answer: Output) => boolean;
  /** Never set: it only carries the types. */
  readonly signature?: (call: JobCall<Input>) => Output;
}

function usedMs(control: Int32Array): number {
  const { user, system } = process.threadCpuUsage();
  // It wraps around after 24 days, which the difference survives.
  const now = ((user + system) / 1000 + 1) | 0;
  control[CONTROL.startMs] ||= now;
  return Atomics.store(control, CONTROL.usedMs, (now - (control[CONTROL.startMs] as number)) | 0);
}

/** The `shouldStop` that keeps a search within the limits. While the job is paused, it does not return. */
export const stopperFor =
  ({ cpuMs, control }: Limits): (() => boolean) =>
  () => {
    Atomics.wait(control, CONTROL.order, ORDERS.pause);
    return (
      Atomics.load(control, CONTROL.order) === ORDERS.stop || (cpuMs < Infinity && usedMs(control) >= cpuMs)
    );
  };
