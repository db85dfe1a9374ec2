import {
  dayOf,
  daysOfMonth,
  dealOfDay,
  FIRST_DAY,
  parseDay,
  type DailyStreak,
  dailyStreakOf,
} from '../../survey/days.ts';
import { PATIENCE, type RecordsVisit, syncedPlayer } from '../records/index.ts';
import { dailyPath, type DailyWin, readDailyWin } from './daily-win.ts';

export interface CalendarDay {
  readonly day: number;
  /** False for a future day, whose deal is not shown. */
  readonly isOpen: boolean;
  readonly won?: 'on-the-day' | 'later';
}

export interface Calendar {
  readonly today: number;
  /** Today, when the address names no day that has had a deal. */
  readonly chosen: number;
  readonly deal: number;
  readonly playPath: string;
  readonly isKnownDay: boolean;
  readonly month: readonly CalendarDay[];
  readonly streak: DailyStreak;
  readonly dailyWin?: DailyWin;
  readonly isOutOfReach: boolean;
}

/** `name` is a date such as 2026-12-25, or `calendar` for today. */
export async function handleCalendar(visit: RecordsVisit, name: string): Promise<Calendar> {
  const today = dayOf(visit.now());
  const isOpen = (day: number): boolean => day === today || (day >= FIRST_DAY && day < today);
  const asked = name === 'calendar' ? today : parseDay(name);
  const chosen = asked !== undefined && isOpen(asked) ? asked : today;
  const days = daysOfMonth(chosen);

  const player = await syncedPlayer(visit);
  const history =
    player &&
    (await visit.records.askAbout(PATIENCE.page, 'readDailyHistory', player.id, days.map(dealOfDay)));
  const { daysWon, best } = history?.ok ? history.value : { daysWon: [], best: [] };
  const wonOn = (day: number): CalendarDay['won'] => {
    if (daysWon.includes(day)) return 'on-the-day';
    return isOpen(day) && best.some(({ deal }) => deal === dealOfDay(day)) ? 'later' : undefined;
  };

  return {
    today,
    chosen,
    deal: dealOfDay(chosen),
    playPath: await dailyPath(visit, chosen),
    isKnownDay: chosen === asked,
    month: days.map((day) => ({ day, isOpen: isOpen(day), won: wonOn(day) })),
    streak: dailyStreakOf(daysWon, today),
    dailyWin: player && wonOn(chosen) ? await readDailyWin(visit, chosen, PATIENCE.page) : undefined,
    isOutOfReach: history?.ok === false,
  };
}
