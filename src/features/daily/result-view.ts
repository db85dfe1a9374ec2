import { dateOf, dayName } from '../../survey/days.ts';
import { FORMATS } from '../../ui/format.ts';
import type { Wording } from '../../ui/locales.ts';
import type { DailyWin } from './daily-win.ts';

const SQUARES = 5;
/** A square is lost for each such share of par that the win is longer. */
const STEP = 0.25;

function squares(moves: number, par: number): string {
  const lost = Math.min(Math.max(Math.ceil((moves - par) / (par * STEP)), 0), SQUARES - 1);
  return '🟩'.repeat(SQUARES - lost) + '⬜'.repeat(lost);
}

/** A day's result for a chat. Its link is to the day, so it holds no move. */
export function resultText(
  { t, locale, href, origin }: Wording & { readonly origin: string },
  { day, moveCount, par, isHelped }: Pick<DailyWin, 'day' | 'moveCount' | 'par' | 'isHelped'>,
): string {
  const result = t.daily.result(moveCount, par);
  return [
    `${t.site.name} · ${FORMATS[locale].date(dateOf(day))}`,
    isHelped
      ? `💡 ${result}, ${t.records.helped}`
      : `${par === undefined ? '' : `${squares(moveCount, par)} `}${result}`,
    origin + href(`/daily/${dayName(day)}`),
  ].join('\n');
}
