import { expect, test } from 'vitest';
import { dayName, daysOfMonth, parseDay, dailyStreakOf } from '../../../src/survey/days.ts';

test.each([
  [[], { current: 0, best: 0 }],
  [[8, 9, 10], { current: 3, best: 3 }],
  [[8, 9], { current: 2, best: 2 }],
  [[7, 8], { current: 0, best: 2 }],
  [[2, 3, 4, 10], { current: 1, best: 3 }],
])('on day 10, wins on days %j make this streak', (days, streak) => {
  expect(dailyStreakOf(days, 10)).toEqual(streak);
});

test('only a real date is a day', () => {
  expect(dayName(parseDay('2028-02-29'))).toBe('2028-02-29');
  for (const text of ['2027-02-29', '2026-13-01', '1', 'today', '']) expect(parseDay(text)).toBeUndefined();
});

test('a month goes from its first day to its last', () => {
  const names = daysOfMonth(parseDay('2026-12-25')).map(dayName);
  expect([names.length, names[0], names.at(-1)]).toEqual([31, '2026-12-01', '2026-12-31']);
});
