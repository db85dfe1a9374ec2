// Which searches to try, in what order. Weights that are stuck on a position are usually alone in that,
// so many short searches with different weights come before the long one.
import type { Rules } from '../engine/rules.ts';
import { makeScoring, type Scoring } from './scoring.ts';
import { vary, WEIGHTS } from './weights.ts';

export interface ScheduledSearch {
  /** A dash is a sprint over the likely steps only. */
  readonly search: 'dash' | 'sprint' | 'exhaust';
  readonly positions: number;
  readonly scoring: () => Scoring;
}

/** Tables are made on first use: most positions never get past the first attempt. */
function attempt(
  search: ScheduledSearch['search'],
  positions: number,
  set: keyof typeof WEIGHTS,
  seed?: number,
): ScheduledSearch {
  let scoring: Scoring | undefined;
  return {
    search,
    positions,
    scoring: () =>
      (scoring ??= makeScoring(seed === undefined ? WEIGHTS[set] : vary(WEIGHTS[set], seed, 0.7))),
  };
}

const variedSprints = (count: number, positions: number, firstSeed: number): ScheduledSearch[] =>
  Array.from({ length: count }, (_, index) =>
    attempt('sprint', positions, index % 2 === 0 ? 'second' : 'tight', firstSeed + index),
  );

const HARD: readonly ScheduledSearch[] = [
  attempt('exhaust', 40_000, 'exhaustive'),
  ...variedSprints(6, 4000, 100),
  attempt('exhaust', Infinity, 'exhaustive', 200),
];

const ROOMY: readonly ScheduledSearch[] = [
  attempt('dash', 120, 'first'),
  attempt('dash', 250, 'second'),
  attempt('sprint', 400, 'tight'),
  ...variedSprints(4, 500, 0),
  ...HARD,
];

const TIGHT: readonly ScheduledSearch[] = [attempt('sprint', 1500, 'tight'), ...HARD];

export const scheduleFor = (rules: Rules): readonly ScheduledSearch[] =>
  rules.cells >= 3 && rules.building === 'alternate' ? ROOMY : TIGHT;
