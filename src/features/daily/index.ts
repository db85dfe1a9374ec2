export { default as DailyWin } from './DailyWin.astro';
export { dayStanding, type DayStanding } from './standing.ts';
