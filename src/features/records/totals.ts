// What a player's games add up to, under one set of rules.
import { CLASSIC_DEALS, isKnownUnwinnable } from '../../engine/deals.ts';
import { makeRules } from '../../engine/rules.ts';
import type { Game, Setting } from './game.ts';

/** The best that a player has done with one of the 32,000. */
export const MARKS = { unplayed: 0, lost: 1, won: 2 } as const;

export interface Totals extends Setting {
  played: number;
  lost: number;
  won: number;
  wonWithUndo: number;
  wonWithCoach: number;
  streak: number;
  bestStreak: number;
  /** The same for wins with neither undo nor the coach. */
  cleanStreak: number;
  bestCleanStreak: number;
  /** The wins that have a par, and the sum of their moves less their pars. */
  wonWithPar: number;
  overPar: number;
  /** How many of deals 1 to 32,000 are won, and the lowest that is not. */
  classicsWon: number;
  nextClassic: number;
  /** One of `MARKS` for each of those deals, by its number. */
  marks: Uint8Array;
  /** When the last game ended. */
  endedAt: number;
}

export const COUNTED = [
  'deal',
  'result',
  'help',
  'moveCount',
  'par',
  'startedAt',
  'endedAt',
  'givenUpAt',
] as const;
export type Counted = Pick<Game, (typeof COUNTED)[number]>;

export const emptyTotals = ({ game, cells }: Setting): Totals => ({
  ...{ game, cells, played: 0, lost: 0, won: 0, wonWithUndo: 0, wonWithCoach: 0, wonWithPar: 0, overPar: 0 },
  ...{ streak: 0, bestStreak: 0, cleanStreak: 0, bestCleanStreak: 0, classicsWon: 0, nextClassic: 1 },
  marks: new Uint8Array(CLASSIC_DEALS + 1),
  endedAt: 0,
});

export const isClassic = (deal: number): boolean => deal >= 1 && deal <= CLASSIC_DEALS;

/** A game that was given up and won after all ends twice. */
const endingsOf = (game: Counted): { at: number; isWin: boolean; game: Counted }[] => [
  ...(game.givenUpAt === null ? [] : [{ at: game.givenUpAt, isWin: false, game }]),
  ...(game.result === 'won' ? [{ at: game.endedAt ?? game.startedAt, isWin: true, game }] : []),
];

function countLoss(totals: Totals, { deal, result }: Counted): void {
  totals.streak = totals.cleanStreak = 0;
  if (result === 'lost') totals.lost++;
  if (isClassic(deal)) totals.marks[deal] ||= MARKS.lost;
}

function countWin(totals: Totals, { deal, help, moveCount, par }: Counted, isFirstWin: boolean): void {
  totals.won++;
  if (help === 'undo') totals.wonWithUndo++;
  if (help === 'coach') totals.wonWithCoach++;
  if (par !== null) {
    totals.wonWithPar++;
    totals.overPar += moveCount - par;
  }
  if (!isFirstWin) return;
  totals.bestStreak = Math.max(totals.bestStreak, ++totals.streak);
  totals.cleanStreak = help === 'none' ? totals.cleanStreak + 1 : 0;
  totals.bestCleanStreak = Math.max(totals.bestCleanStreak, totals.cleanStreak);
  if (!isClassic(deal)) return;
  totals.marks[deal] = MARKS.won;
  totals.classicsWon++;
}

/**
 * Streaks follow the order in which games ended, and a deal that was won before adds nothing to them. `earlier` may
 * hold games that ended before these, and `wonBefore` the deals that those won.
 */
export function totalsOf(
  games: readonly Counted[],
  earlier: Totals,
  wonBefore: readonly number[] = [],
): Totals {
  const totals = { ...earlier, played: earlier.played + games.length, marks: earlier.marks.slice() };
  const won = new Set(wonBefore);
  const endings = games.flatMap(endingsOf).sort((a, b) => a.at - b.at || a.game.startedAt - b.game.startedAt);
  for (const { at, isWin, game } of endings) {
    if (isWin) countWin(totals, game, !won.has(game.deal));
    else countLoss(totals, game);
    if (isWin) won.add(game.deal);
    totals.endedAt = at;
  }

  const rules = makeRules(totals.game, totals.cells);
  const isDone = (deal: number): boolean =>
    totals.marks[deal] === MARKS.won || isKnownUnwinnable(deal, rules);
  while (isClassic(totals.nextClassic) && isDone(totals.nextClassic)) totals.nextClassic++;
  return totals;
}
