// The jobs that the pool's threads run.
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Limits, stopperFor, type Task } from './job.ts';
import { DEFAULT_BUDGET } from './limits.ts';
import { type Solution, solve, type SolveOptions } from './solve.ts';

export type SearchOptions = Omit<SolveOptions, 'shouldStop'>;

export interface SolveRequest {
  readonly rules: Rules;
  readonly position: Position;
  readonly options: SearchOptions;
}

const LARGE_SEARCH = 250_000;

/** `solve`, held to a job's time and memory. */
export function solveWithin(
  limits: Limits,
  rules: Rules,
  position: Position,
  options: SearchOptions,
): Solution {
  const solution = solve(rules, position, {
    ...options,
    budget: Math.min(options.budget ?? DEFAULT_BUDGET, limits.maxPositions),
    shouldStop: stopperFor(limits),
  });
  // An idle thread collects no garbage, and would keep the search's arrays. Only a server's threads have `gc`.
  if (solution.positions > LARGE_SEARCH) setImmediate(() => globalThis.gc?.());
  return solution;
}

export default function solvePosition({ input, limits }: Task<SolveRequest>): Solution {
  return solveWithin(limits, input.rules, input.position, input.options);
}
