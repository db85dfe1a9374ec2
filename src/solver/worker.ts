// The jobs that the pool's threads run.
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Limits, stopperFor, type JobCall } from './job.ts';
import { BYTES_PER_POSITION, BYTES_PER_PROOF_POSITION, DEFAULT_BUDGET } from './limits.ts';
import { findShortest, type ShortestOptions, type ShortestSolution } from './shortest/shortest.ts';
import { type Solution, solve, type SolveOptions } from './solve.ts';

export type SearchOptions = Omit<SolveOptions, 'shouldStop'>;

export interface SolveRequest {
  readonly rules: Rules;
  readonly position: Position;
  readonly options: SearchOptions;
}

const LARGE_SEARCH = 250_000;

/** An idle thread collects no garbage, and would keep the search's arrays. Only a server's threads have `gc`. */
function freeMemoryAfter<Found extends Solution>(solution: Found): Found {
  if (solution.positions > LARGE_SEARCH) setImmediate(() => globalThis.gc?.());
  return solution;
}

/** `solve`, held to a job's time and memory. */
export function solveWithin(
  limits: Limits,
  rules: Rules,
  position: Position,
  options: SearchOptions,
): Solution {
  const budget = Math.min(options.budget ?? DEFAULT_BUDGET, limits.maxPositions);
  return freeMemoryAfter(solve(rules, position, { ...options, budget, shouldStop: stopperFor(limits) }));
}

/** `findShortest`, held to a job's time and memory. */
export function shortestWithin(
  limits: Limits,
  rules: Rules,
  position: Position,
  options: Omit<ShortestOptions, 'shouldStop'> & { readonly budget: number },
): ShortestSolution {
  const room = (limits.maxPositions * BYTES_PER_POSITION) / BYTES_PER_PROOF_POSITION;
  const budget = Math.min(options.budget, room);
  return freeMemoryAfter(
    findShortest(rules, position, { ...options, budget, shouldStop: stopperFor(limits) }),
  );
}

export default function solvePosition({ input, limits }: JobCall<SolveRequest>): Solution {
  return solveWithin(limits, input.rules, input.position, input.options);
}
