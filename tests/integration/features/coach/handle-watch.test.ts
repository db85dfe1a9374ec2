import { afterAll, expect, test } from 'vitest';
import { goTo, stateOf } from '../../../../src/engine/game.ts';
import { handleWatch } from '../../../../src/features/coach/watch/handle-watch.ts';
import { linkAt, LOST } from '../../../support/games.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const endOf = ({ game }) => stateOf(goTo(game, Infinity));

test("a bare deal comes with the survey's win, and beyond the survey with no line", async () => {
  const device = site.device();
  expect(endOf((await handleWatch(device.get('/watch?deal=1'))).frame.link)).toBe('won');
  expect((await handleWatch(device.get('/watch?deal=40001'))).frame.link.game.turns).toEqual([]);
  expect([...device.cookies]).toEqual([['coached', '1_freecell_4']]);
});

test('a POST leads to a win that keeps the language and the moves so far', async () => {
  const { path } = await handleWatch(site.device().post('/he/watch?deal=1&moves=Wacb', { go: 'play' }));
  expect(path).toMatch(/^\/he\/watch\?deal=1&moves=Wacb.*&at=2.*go=play/);
  expect(endOf(linkAt(path))).toBe('won');
});

test('a lost position has no solution, and its deal has one', async () => {
  const ask = (fields) => handleWatch(site.device().post(`/watch?${LOST.freecell.query}`, fields));
  expect((await ask({})).problem).toEqual({ kind: 'verdict', verdict: 'unwinnable' });
  const link = linkAt((await ask({ from: 'deal' })).path);
  expect([link.game.cursor, endOf(link)]).toEqual([0, 'won']);
});

test.each([
  ['/nl/watch', { kind: 'redirect', path: '/nl/solve' }],
  ['/watch?deal=abc', { kind: 'bad-link' }],
  ['/watch?deal=1&moves=WaW', { kind: 'frame', problem: { kind: 'damaged' } }],
])('%s gives %j', async (path, outcome) => {
  expect(await handleWatch(site.device().get(path))).toMatchObject(outcome);
});
