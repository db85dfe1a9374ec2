import { afterAll, expect, test, vi } from 'vitest';
import { playerHome } from '../../../../src/features/home/handle-home.ts';
import { winView } from '../../../../src/features/play/win-view.ts';
import { nextGameOf } from '../../../../src/features/records/next-game-view.ts';
import { dayOf, dealOfDay } from '../../../../src/survey/days.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

async function playerWith(...deals) {
  const device = site.device();
  let last;
  for (const deal of deals) {
    device.now += 1000;
    last = await winDeal(device, deal);
  }
  device.now += 1000;
  return { device, choices: last && winView(MESSAGES.en, last.link, last).choices };
}
const homeOf = (device) => playerHome(device.get('/'));
const nextOf = async (device) => nextGameOf((await homeOf(device)).record);
const TODAY = dealOfDay(dayOf(site.device().now));

test('a stranger gets the newcomer’s page, and no cookie', async () => {
  const device = site.device();
  expect([await homeOf(device), device.cookies.size]).toEqual([undefined, 0]);
});

test.each([
  ['three in a row', [4249, 4250, 4251], 4252],
  ['past the deal that cannot be won', [11981, 11983], 11984],
  ['past deals that they had won', [12, 14, 11, 13], 15],
  ['with today’s deal between', [21, TODAY, 22], 23],
  ['with today’s deal last', [21, 22, TODAY], 23],
  ['one deal', [4249], undefined],
  ['a gap', [4249, 4251], undefined],
  ['backwards', [4250, 4249], undefined],
])('playing in order: %s', async (_, deals, next) => {
  const { device, choices } = await playerWith(...deals);
  expect((await nextOf(device)).inOrder?.deal).toBe(next);
  expect([choices[0].id, choices[0].path]).toEqual(
    next ? ['next-deal', `/play?deal=${next}`] : ['new-game', undefined],
  );
  expect(choices.length).toBeLessThanOrEqual(3);
});

test('the latest game comes first while it is unfinished, and no longer', async () => {
  const { device } = await playerWith(2, 3);
  await send(device, '/play?deal=1', { card: '6H', to: 'a' });
  expect((await nextOf(device)).latestUnfinished.deal).toBe(1);
  device.now += 1000;
  await winDeal(device, 4);
  expect((await nextOf(device)).latestUnfinished).toBeUndefined();
});

test('today’s deal is done until midnight', async () => {
  const { device } = await playerWith(TODAY);
  expect((await homeOf(device)).isDailyWon).toBe(true);
  device.now += 86_400_000;
  expect((await homeOf(device)).isDailyWon).toBe(false);
});

test('it asks the database once, and without an answer is the newcomer’s page', async () => {
  const { device } = await playerWith(5);
  const ask = vi.spyOn(device.get('/').records.database, 'ask');
  await homeOf(device);
  expect(
    ask.mock.calls.map(([, operation]) => operation).filter((name) => !name.startsWith('check')),
  ).toEqual(['readHome']);
  ask.mockResolvedValue({ ok: false, error: 'unavailable' });
  expect(await homeOf(device)).toBeUndefined();
  ask.mockRestore();
});
