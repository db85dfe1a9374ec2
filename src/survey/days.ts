// A day is the number of UTC days since 1 January 1970.
const DAY_MS = 86_400_000;

export interface DailyStreak {
  /** It is not broken until today has passed without a win. */
  readonly current: number;
  readonly best: number;
}

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const dateOf = (day: number): Date => new Date(day * DAY_MS);

/** The calendar of daily deals starts here. */
export const FIRST_DAY = dayOf(Date.UTC(2026, 0, 1));

export function daysOfMonth(day: number): number[] {
  const date = dateOf(day);
  const startOf = (month: number): number => dayOf(Date.UTC(date.getUTCFullYear(), month, 1));
  const first = startOf(date.getUTCMonth());
  return Array.from({ length: startOf(date.getUTCMonth() + 1) - first }, (_, index) => first + index);
}

/** Such as 2026-12-25. */
export const dayName = (day: number): string => dateOf(day).toISOString().slice(0, 10);

export function parseDay(text: string): number | undefined {
  const day = dayOf(Date.parse(text));
  return Number.isInteger(day) && dayName(day) === text ? day : undefined;
}

/** `days` are in rising order. */
export function dailyStreakOf(days: readonly number[], today: number): DailyStreak {
  let length = 0;
  let best = 0;
  days.forEach((day, index) => {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    best = Math.max(best, length);
  });
  return { current: (days.at(-1) ?? -Infinity) >= today - 1 ? length : 0, best };
}

// Past days must keep their deals, so the mapping may never change, and does not depend on the survey.
const UNWINNABLE = 11982;
const WINNABLE_DEALS = 31_999;
/** It shares no factor with the number of deals, so every deal has its day before any comes back. */
const STRIDE = 19_777;

/** One of deals 1 to 32,000, never 11982, for the UTC day that the date falls in. */
export function dailyDeal(date: Date): number {
  const day = dayOf(date.getTime());
  const deal = 1 + ((((day * STRIDE) % WINNABLE_DEALS) + WINNABLE_DEALS) % WINNABLE_DEALS);
  return deal < UNWINNABLE ? deal : deal + 1;
}

export const dealOfDay = (day: number): number => dailyDeal(dateOf(day));
