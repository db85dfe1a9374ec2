import { afterAll, expect, test } from 'vitest';
import { moveCount } from '../../../../src/engine/game.ts';
import { makeRules } from '../../../../src/engine/rules.ts';
import { nextDeal } from '../../../../src/features/records/next-game-view.ts';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { playPath } from '../../../../src/formats/game-link.ts';
import { dailyDeal } from '../../../../src/survey/days.ts';
import { poolOf } from '../../../../src/survey/new-deal.ts';
import { difficultyOf } from '../../../../src/survey/results.ts';
import { linkAt, WON } from '../../../support/games.ts';
import { send, winDeal } from '../../../support/play.ts';
import { TEST_NOW } from '../../../support/today.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

test('a GET shows the game of its link, does nothing that its query asks, and sets no cookie', async () => {
  const device = site.device();
  const { reply } = await handlePlay(device.get('/play?deal=1&moves=Wa&do=hint&card=8C&to=b'));
  expect([reply.status, playPath(reply.link), reply.answer]).toEqual([
    200,
    '/play?deal=1&moves=Wa',
    undefined,
  ]);
  expect(reply.record.note).toEqual({ kind: 'not-yours' });
  expect(device.cookies.size).toBe(0);
});

test('a move is made, and the device that made it owns the game', async () => {
  const device = site.device();
  const path = playPath((await send(device, '/play?deal=1', { card: '6H', to: 'a' })).link);
  expect(path).toBe('/play?deal=1&moves=Wa');
  expect((await handlePlay(device.get(path))).reply.record.note).toBeUndefined();
});

test.each([
  ['safe', 'NcCzGz'],
  ['off', 'Nc'],
])('with autoplay %s, freeing two aces is written %s', async (autoplay, moves) => {
  const device = site.device();
  device.cookies.set('settings', `autoplay-${autoplay}`);
  const { link } = await send(device, '/play?deal=1&moves=Wacbq4', { card: '4D', to: 'c' });
  expect(playPath(link)).toBe(`/play?deal=1&moves=Wacbq4${moves}`);
});

test.each([
  ['an illegal move', { card: '6H', to: '1' }, 422],
  ['an empty form', {}, 422],
  ['a body that is no form', '{}', 400],
])('%s is refused, and the game stays as it was', async (_name, fields, status) => {
  const reply = await send(site.device(), '/play?deal=1', fields);
  expect(reply).toMatchObject({ status, refusal: { code: expect.any(String) } });
  expect(playPath(reply.link)).toBe('/play?deal=1');
});

test('typed moves that are refused go back in their box', async () => {
  expect(await send(site.device(), '/play?deal=1', { type: '4a 99' })).toMatchObject({
    status: 422,
    typed: '4a 99',
  });
});

test('a link that names no real deal is bad', async () => {
  expect((await handlePlay(site.device().get('/play?deal=abc'))).kind).toBe('bad-link');
});

test('a new game keeps the language, and its level is kept for the next', async () => {
  const device = site.device();
  const first = await handlePlay(device.post('/nl/play?deal=1', { do: 'new', level: 'hard' }));
  const next = await handlePlay(device.get('/nl/play'));
  for (const { path } of [first, next]) {
    expect(path).toMatch(/^\/nl\/play\?deal=\d+$/);
    expect(difficultyOf(linkAt(path).deal)).toBe('hard');
  }
});

test("a win is recorded, and only the day's deal is a daily win", async () => {
  const device = site.device();
  expect(await winDeal(device, 1)).toMatchObject({
    record: { note: { kind: 'recorded', help: 'none' } },
    dailyWin: undefined,
  });
  const { dailyWin, link } = await winDeal(device, dailyDeal(new Date(TEST_NOW)));
  expect(dailyWin).toMatchObject({
    moveCount: moveCount(link.game),
    isHelped: false,
    streak: { current: 1 },
  });
});

test("the last move of someone else's game wins nothing", async () => {
  const at = linkAt(WON.freecell).game.turns.length - 1;
  const { record } = await send(site.device(), `/play?${WON.freecell}&at=${at}`, { do: 'redo' });
  expect(record.note).toEqual({ kind: 'not-yours' });
});

test('the next deal goes past those that are won or proved lost', async () => {
  const device = site.device();
  for (const deal of [11_981, 11_983]) await winDeal(device, deal);
  const { record } = await winDeal(device, 11_980);
  expect(record.next).toBe(11_984);
  const noCells = makeRules('freecell', 0);
  expect(nextDeal({ deal: 164, ...noCells })).toBe(poolOf(noCells).find((deal) => deal > 164));
});

test('a new game is never one that is won, until all are', async () => {
  const device = site.device();
  const rules = makeRules('bakers', 1);
  const [last, ...others] = poolOf(rules);
  for (const deal of others) await winDeal(device, deal, rules);
  const dealt = async () => linkAt((await handlePlay(device.get('/play?game=bakers&cells=1'))).path).deal;
  for (let count = 0; count < 10; count++) expect(await dealt()).toBe(last);
  await winDeal(device, last, rules);
  expect(poolOf(rules)).toContain(await dealt());
});
