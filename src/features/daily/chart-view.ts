import type { DailyWin } from './daily-win.ts';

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

export function dayChartView({ moveCount, par, others }: DailyWin): DayChartView {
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

/** Heights are in pixels and widths in percent, so that the chart stretches and its text does not. */
export const BASE = 92;
const TALLEST = 52;

interface ChartMark {
  readonly name: 'own' | 'par';
  readonly label: string;
  readonly x: string;
  readonly top: number;
  readonly dx: number;
  readonly anchor: 'start' | 'end';
}

export interface ChartDrawing extends Pick<DayChartView, 'first' | 'last'> {
  readonly rects: readonly { x: string; y: number; width: string; height: number }[];
  readonly marks: readonly ChartMark[];
  readonly caption: string;
}

export function chartDrawing({ daily, records }: Messages, dailyWin: DailyWin): ChartDrawing {
  const { bars, first, last, own, par, winners, slower } = dayChartView(dailyWin);
  const most = Math.max(1, ...bars);
  const across = (place: number): string => `${((100 * place) / bars.length).toFixed(2)}%`;
  const mark = (name: ChartMark['name'], bar: number, top: number, label: string): ChartMark => {
    const hasRoom = bar < bars.length * 0.6;
    return {
      name,
      label,
      top,
      x: across(bar + 0.5),
      dx: hasRoom ? 5 : -5,
      anchor: hasRoom ? 'start' : 'end',
    };
  };
  return {
    first,
    last,
    rects: bars.map((count, bar) => {
      const height = Math.ceil((TALLEST * count) / most);
      return { x: across(bar + 0.1), y: BASE - height, width: across(0.8), height };
    }),
    marks: [
      mark('own', own, 2, daily.you(dailyWin.moveCount) + (dailyWin.isHelped ? `, ${records.helped}` : '')),
      ...(par === undefined ? [] : [mark('par', par, 20, daily.par(dailyWin.par ?? 0))]),
    ],
    caption: winners === 0 ? daily.nobodyElse : daily.compared(slower, winners),
  };
}
