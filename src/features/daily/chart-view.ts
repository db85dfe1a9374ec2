import type { DayStanding } from './standing.ts';

const MOST_BARS = 24;
const FEWEST_BARS = 12;
/** One very long game must not squeeze the rest, so the last bar takes all that lie beyond this. */
const MOST_OVER = 120;

export interface DayChartView {
  /** The winners in each band of moves. */
  readonly bars: readonly number[];
  readonly first: number;
  readonly last: number;
  /** The bars in which the player's moves and par fall. */
  readonly own: number;
  readonly par: number | undefined;
  readonly winners: number;
  readonly slower: number;
}

export function dayChartView({ moveCount, par, others }: DayStanding): DayChartView {
  const counts = [moveCount, par ?? moveCount, ...others.map((other) => other.moveCount)];
  const first = Math.min(...counts);
  const span = Math.min(Math.max(...counts) - first, MOST_OVER) + 1;
  const width = Math.ceil(span / MOST_BARS);
  const length = Math.max(FEWEST_BARS, Math.ceil(span / width));
  const barOf = (moves: number): number => Math.min(length - 1, Math.floor((moves - first) / width));
  const winnersWhere = (test: (moves: number) => boolean): number =>
    others.reduce((sum, other) => sum + (test(other.moveCount) ? other.winners : 0), 0);

  return {
    bars: Array.from({ length }, (_, bar) => winnersWhere((moves) => barOf(moves) === bar)),
    first,
    last: Math.max(first + length * width - 1, ...counts),
    own: barOf(moveCount),
    par: par === undefined ? undefined : barOf(par),
    winners: winnersWhere(() => true),
    slower: winnersWhere((moves) => moves > moveCount),
  };
}
