import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { ShortestSolution } from '../solver/shortest/shortest.ts';
import type { Solution, SolveOptions } from '../solver/solve.ts';

type Search = (rules: Rules, position: Position, options: SolveOptions) => Solution | ShortestSolution;

/** Loads only the search that is asked for, since loading is much of a short run. */
export const loadSearch = async (shortest: boolean): Promise<Search> =>
  shortest
    ? (await import('../solver/shortest/shortest.ts')).findShortest
    : (await import('../solver/solve.ts')).solve;
