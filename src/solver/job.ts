/** What the pool allows one job. Times are in milliseconds since 1970. */
export interface Limits {
  readonly deadline: number;
  readonly maxPositions: number;
  /** Shared memory: its one entry stops being 0 when the pool asks every job to finish. */
  readonly interrupted: Int32Array;
}

/** The one argument of a function that runs on a worker thread. */
export interface Task<Input> {
  readonly input: Input;
  readonly limits: Limits;
}

/** Names an exported function of a module under src, such as `solver/worker`, without loading it. */
export interface Job<Input, Output> {
  readonly module: string;
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly signature?: (task: Task<Input>) => Output;
}

/** The `shouldStop` that keeps a search within the limits. */
export const stopperFor =
  ({ deadline, interrupted }: Limits): (() => boolean) =>
  () =>
    Atomics.load(interrupted, 0) !== 0 || Date.now() >= deadline;
