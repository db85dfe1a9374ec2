import { expect, test } from 'vitest';
import { dayName, daysOfMonth, parseDay, runsOf } from '../../../src/survey/days.ts';

test.each([
  [[], { present: 0, best: 0 }],
  [[8, 9, 10], { present: 3, best: 3 }],
  [[8, 9], { present: 2, best: 2 }],
  [[7, 8], { present: 0, best: 2 }],
  [[2, 3, 4, 10], { present: 1, best: 3 }],
])('on day 10, wins on days %j make these runs', (days, runs) => {
  expect(runsOf(days, 10)).toEqual(runs);
});

test('only a real date is a day', () => {
  expect(dayName(parseDay('2028-02-29'))).toBe('2028-02-29');
  for (const text of ['2027-02-29', '2026-13-01', '1', 'today', '']) expect(parseDay(text)).toBeUndefined();
});

test('a month runs from its first day to its last', () => {
  const names = daysOfMonth(parseDay('2026-12-25')).map(dayName);
  expect([names.length, names[0], names.at(-1)]).toEqual([31, '2026-12-01', '2026-12-31']);
});
