import { dateOf, dayName, FIRST_DAY } from '../../survey/days.ts';
import { FORMATS } from '../../ui/format.ts';
import type { Wording } from '../../ui/locales.ts';
import type { Calendar, CalendarDay } from './handle-calendar.ts';

interface DayView {
  readonly number: number;
  /** Days to come have none. */
  readonly path: string | undefined;
  readonly won: CalendarDay['won'];
  readonly isChosen: boolean;
}

export interface CalendarView {
  readonly date: string;
  readonly firstDate: string;
  readonly figures: readonly ({
    readonly id: string;
    readonly value: string;
  } & Messages['daily']['streak'])[];
  readonly monthName: string;
  readonly weekdays: readonly string[];
  /** Seven to a week, with gaps before the first day and after the last. */
  readonly weeks: readonly (readonly (DayView | undefined)[])[];
  readonly earlierPath: string | undefined;
  readonly laterPath: string | undefined;
}

const pathOf = (day: number): string => `/daily/${dayName(day)}`;

const aWeekOf = <Value>(make: (weekday: number) => Value): Value[] =>
  Array.from({ length: 7 }, (_, weekday) => make(weekday));

export function calendarView(
  { t, locale }: Wording,
  { month, chosen, today, streak }: Calendar,
): CalendarView {
  const formats = FORMATS[locale];
  const first = month[0]?.day ?? chosen;
  const next = first + month.length;
  const blanks = (dateOf(first).getUTCDay() - formats.firstWeekday + 7) % 7;
  const days = month.map(({ day, isOpen, won }) => ({
    number: dateOf(day).getUTCDate(),
    path: isOpen ? pathOf(day) : undefined,
    won,
    isChosen: day === chosen,
  }));
  return {
    date: formats.date(dateOf(chosen)),
    firstDate: formats.date(dateOf(FIRST_DAY)),
    figures: [
      { id: 'run', value: formats.number(streak.current), ...t.daily.streak },
      { id: 'best-run', value: formats.number(streak.best), ...t.daily.bestStreak },
    ],
    monthName: formats.month(dateOf(chosen)),
    weekdays: aWeekOf((weekday) => formats.weekday(dateOf(first - blanks + weekday))),
    weeks: Array.from({ length: Math.ceil((blanks + days.length) / 7) }, (_, week) =>
      aWeekOf((weekday) => days[week * 7 + weekday - blanks]),
    ),
    earlierPath: first > FIRST_DAY ? pathOf(first - 1) : undefined,
    laterPath: next <= today ? pathOf(next) : undefined,
  };
}
