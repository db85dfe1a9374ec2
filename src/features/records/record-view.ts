import type { Figure, Formats } from '../../ui/format.ts';
import type { Totals } from './totals.ts';

const NONE = '–';

export const groupedCode = (code: string): string => code.replace(/(.{4})(?!$)/g, '$1-');

export function figuresOf(t: Messages, { number, percent, signed }: Formats, totals: Totals): Figure[] {
  const { played, won, lost, wonWithUndo, wonWithCoach, wonWithPar, overPar } = totals;
  const { figures } = t.records;
  const kinds = t.records.kindsOfWin(won - wonWithUndo - wonWithCoach, wonWithUndo, wonWithCoach);
  return [
    { id: 'played', value: number(played), ...figures.played },
    { id: 'won', value: number(won), name: figures.won.name, help: won > 0 ? kinds : figures.won.help },
    { id: 'rate', value: won + lost > 0 ? percent(won / (won + lost)) : NONE, ...figures.rate },
    { id: 'streak', value: number(totals.streak), ...figures.streak },
    { id: 'best-streak', value: number(totals.bestStreak), ...figures.bestStreak },
    { id: 'par', value: wonWithPar > 0 ? signed(overPar / wonWithPar) : NONE, ...figures.par },
  ];
}
