import { afterAll, expect, test } from 'vitest';
import { handleCalendar } from '../../../../src/features/daily/handle-calendar.ts';
import { dateOf, dealOfDay, parseDay } from '../../../../src/survey/days.ts';
import { winDeal } from '../../../support/play.ts';
import { openTab, showRecord } from '../../../support/tab.ts';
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

  const { month, streak, dailyWin } = await calendar(device);
  expect(month.filter(({ won }) => won).map(({ day, won }) => [day - TODAY, won])).toEqual([
    [-1, 'later'],
    [0, 'on-the-day'],
    [1, 'on-the-day'],
  ]);
  expect([streak.current, dailyWin.moveCount]).toEqual([2, expect.any(Number)]);

  device.now += 2 * DAY_MS;
  expect(await calendar(device)).toMatchObject({ streak: { current: 0 }, dailyWin: undefined });
});

test.each([
  [1, 1],
  [59, 1],
  [61, 0],
])('a daily deal that is begun %i minutes after its day makes a run of %i', async (minutes, run) => {
  const device = site.device();
  device.now = dateOf(TODAY + 1).getTime() + minutes * 60_000;
  await winDeal(device, dealOfDay(TODAY));
  expect((await calendar(device)).streak.current).toBe(run);
});

test('a first move in the daily deal just after midnight ends no other game', async () => {
  const device = site.device();
  await winDeal(device, 1);
  device.now = Date.parse('2026-06-10T23:58Z');
  await openTab(device, { deal: 2 }, true).play(1);
  const daily = openTab(device, { deal: dealOfDay(TODAY) }, true);
  device.now += 3 * 60_000;
  await daily.play(1);
  expect((await showRecord(device)).record.totals).toMatchObject([{ played: 3, lost: 0, streak: 1 }]);
});

test('a win two days late stays out of the chart that others see, and one on the next day is in it', async () => {
  const day = TODAY - 30;
  const devices = [0, 1, 2].map((daysLate) => [site.device(), daysLate]);
  for (const [device, daysLate] of devices) {
    device.now = dateOf(day).getTime() + DAY_MS / 2;
    const tab = openTab(device, { deal: dealOfDay(day) }, true);
    await tab.play(1);
    device.now += 1000 + daysLate * DAY_MS;
    await tab.play();
  }
  expect((await calendar(devices[0][0], '2026-05-11')).dailyWin.others).toMatchObject([{ winners: 1 }]);
});
