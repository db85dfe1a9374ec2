import { afterAll, expect, test } from 'vitest';
import { handleCalendar } from '../../../../src/features/daily/handle-calendar.ts';
import { dealOfDay, parseDay } from '../../../../src/survey/days.ts';
import { winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const TODAY = parseDay('2026-06-10');
const DAY_MS = 86_400_000;

const calendar = (device, name = 'calendar') => handleCalendar(device.get(`/daily/${name}`), name);

test('the month is open up to today, which changes at midnight UTC', async () => {
  const device = site.device();
  const openDays = async () => (await calendar(device)).month.filter(({ isOpen }) => isOpen).length;
  device.now = Date.parse('2026-06-10T23:59:59.999Z');
  expect(await openDays()).toBe(10);
  device.now += 1;
  expect(await openDays()).toBe(11);
});

test.each([
  ['2026-01-01', { isKnownDay: true, deal: 19401 }],
  ['2026-06-11', { isKnownDay: false, chosen: TODAY }],
  ['2026-02-30', { isKnownDay: false, chosen: TODAY }],
])('%s gives %j', async (name, expected) => {
  expect(await calendar(site.device(), name)).toMatchObject(expected);
});

test('wins on their day make a run, a late win does not mend it, and a missed day ends it', async () => {
  const device = site.device();
  await winDeal(device, dealOfDay(TODAY));
  device.now += DAY_MS;
  await winDeal(device, dealOfDay(TODAY + 1));
  await winDeal(device, dealOfDay(TODAY - 1));

  const { month, runs, standing } = await calendar(device);
  expect(month.filter(({ won }) => won).map(({ day, won }) => [day - TODAY, won])).toEqual([
    [-1, 'later'],
    [0, 'on-the-day'],
    [1, 'on-the-day'],
  ]);
  expect([runs.present, standing.moveCount]).toEqual([2, expect.any(Number)]);

  device.now += 2 * DAY_MS;
  expect(await calendar(device)).toMatchObject({ runs: { present: 0 }, standing: undefined });
});
