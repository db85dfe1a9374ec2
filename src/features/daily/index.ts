export { default as DailyWin } from './DailyWin.astro';
export { dayStanding, hoursLeftOf, type DayStanding } from './standing.ts';
export { default as DailyNote } from './DailyNote.astro';
