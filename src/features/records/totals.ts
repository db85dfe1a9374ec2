// What a player's games add up to, under one set of rules.
import { CLASSIC_DEALS, isKnownUnwinnable } from '../../engine/deals.ts';
import { makeRules } from '../../engine/rules.ts';
import type { RecordedGame, Variant } from './game.ts';
import { streakEventsOf, PLACED, type Streaks, streaksOf, type Stretch, stretchesOf } from './streak.ts';

/** The best that a player has done with one of the 32,000. */
export const DEAL_MARKS = { unplayed: 0, lost: 1, won: 2 } as const;

/** Nobody wins faster, except by typing a whole solution. */
const SHORTEST_TIME_MS = 1000;

/** What each game adds to, and can be taken out of again. Par and times count unaided wins only. */
export interface Counts extends Variant {
  played: number;
  lost: number;
  won: number;
  wonWithUndo: number;
  wonWithCoach: number;
  /** The wins that have a par, and the sum of their moves less their pars. */
  wonWithPar: number;
  overPar: number;
  classicsWon: number;
  /** One of `DEAL_MARKS` for each of deals 1 to 32,000, by its number. */
  marks: Uint8Array;
  /** How many wins took each number of whole seconds. */
  times: Record<number, number>;
}

export interface Totals extends Omit<Counts, 'times'>, Streaks {
  /** The lowest of the 32,000 that is not won. */
  readonly nextClassic: number;
  readonly bestMs: number | null;
  readonly medianMs: number | null;
}

export const totalsFor = (all: readonly Totals[], { game, cells }: Variant): Totals | undefined =>
  all.find((totals) => totals.game === game && totals.cells === cells);

export const COUNTED = [...PLACED, 'moveCount', 'par', 'playedMs'] as const;
export type Counted = Pick<RecordedGame, (typeof COUNTED)[number]>;

export const noCounts = ({ game, cells }: Variant): Counts => ({
  ...{ game, cells, played: 0, lost: 0, won: 0, wonWithUndo: 0, wonWithCoach: 0, wonWithPar: 0, overPar: 0 },
  ...{ classicsWon: 0, marks: new Uint8Array(CLASSIC_DEALS + 1), times: {} },
});

const isClassic = (deal: number): boolean => deal >= 1 && deal <= CLASSIC_DEALS;

/** Adds a game to the counts, or with -1 takes it out. A mark stays, since no game is taken out but for a better one. */
export function count(counts: Counts, game: Counted, sign: 1 | -1): void {
  const { deal, result, help, moveCount, par, playedMs } = game;
  counts.played += sign;
  if (result === 'playing') return;
  counts[result] += sign;
  if (isClassic(deal) && DEAL_MARKS[result] > (counts.marks[deal] ?? 0)) {
    counts.marks[deal] = DEAL_MARKS[result];
    if (result === 'won') counts.classicsWon++;
  }
  if (result === 'lost') return;
  if (help === 'undo') counts.wonWithUndo += sign;
  if (help === 'coach') return void (counts.wonWithCoach += sign);
  if (par !== null) {
    counts.wonWithPar += sign;
    counts.overPar += sign * (moveCount - par);
  }
  if (playedMs === null || playedMs < SHORTEST_TIME_MS) return;
  const seconds = Math.floor(playedMs / 1000);
  counts.times[seconds] = (counts.times[seconds] ?? 0) + sign;
  if (counts.times[seconds] === 0) delete counts.times[seconds];
}

function timesOf(times: Counts['times']): Pick<Totals, 'bestMs' | 'medianMs'> {
  // Whole numbers as keys come in rising order.
  const rows = Object.entries(times);
  const total = rows.reduce((sum, [, wins]) => sum + wins, 0);
  if (total === 0) return { bestMs: null, medianMs: null };
  const timeAt = (rank: number): number => 1000 * Number(rows.find(([, wins]) => (rank -= wins) < 0)?.[0]);
  return { bestMs: timeAt(0), medianMs: (timeAt((total - 1) >> 1) + timeAt(total >> 1)) / 2 };
}

export function totalsFrom({ times, ...counts }: Counts, stretches: readonly Stretch[]): Totals {
  const rules = makeRules(counts.game, counts.cells);
  let nextClassic = 1;
  while (
    isClassic(nextClassic) &&
    (counts.marks[nextClassic] === DEAL_MARKS.won || isKnownUnwinnable(nextClassic, rules))
  )
    nextClassic++;
  return { ...counts, ...streaksOf(stretches), ...timesOf(times), nextClassic };
}

/** Counts every game afresh. */
export function countAll(
  games: readonly Counted[],
  variant: Variant,
): { counts: Counts; stretches: Stretch[] } {
  const counts = noCounts(variant);
  for (const game of games) count(counts, game, 1);
  return {
    counts,
    stretches: stretchesOf(
      games.flatMap((game) => streakEventsOf(game, variant)),
      0,
    ),
  };
}
