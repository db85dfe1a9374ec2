export { dayStanding, isTodaysDeal, type DayStanding } from './standing.ts';
