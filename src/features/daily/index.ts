export { readDailyWin, isTodaysDeal, type DailyWin } from './daily-win.ts';
