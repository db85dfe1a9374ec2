import { afterAll, expect, onTestFinished, test } from 'vitest';
import { quickVerdict } from '../../../../src/features/coach/ask.ts';
import { handleWatch } from '../../../../src/features/coach/watch/handle-watch.ts';
import { handleDeal } from '../../../../src/features/deals/handle-deal.ts';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { readPlayer } from '../../../../src/features/records/player.ts';
import { dealHistoryOf } from '../../../../src/features/records/queries.ts';
import { linkQuery } from '../../../../src/formats/game-link.ts';
import { handleSolve } from '../../../../src/features/solve/handle-solve.ts';
import { linkAt, WON } from '../../../support/games.ts';
import { parMoves } from '../../../support/par.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const GAME = '/play?deal=1';

test.each([
  ['a hint', 'coach', (device) => send(device, GAME, { do: 'hint' })],
  ['a verdict', 'coach', (device) => send(device, GAME, { do: 'check' })],
  ['a review', 'coach', (device) => send(device, GAME, { do: 'review' })],
  ['the live verdict', 'coach', (device) => quickVerdict(device.post('/fragments/verdict'), linkAt(GAME))],
  ['asking for a solution', 'coach', (device) => handleWatch(device.post('/watch?deal=1'))],
  ["watching the survey's win", 'coach', (device) => handleWatch(device.get('/watch?deal=1'))],
  ["watching a friend's win", 'coach', (device) => handleWatch(device.get(`/watch?${WON.freecell}&at=0`))],
  ['solving its board', 'coach', (device) => handleSolve(device.post('/solve', { board: '1', do: 'solve' }))],
  ['only showing its board', 'none', (device) => handleSolve(device.post('/solve', { board: '1' }))],
  ["reading the deal's page", 'none', (device) => handleDeal(device.get('/deals/1'), '1')],
  ['a hint in another deal', 'none', (device) => send(device, '/play?deal=3', { do: 'hint' })],
  ['a hint with other cells', 'none', (device) => send(device, `${GAME}&cells=5`, { do: 'hint' })],
  [
    'comparing a won game with par',
    'none',
    (device) => send(device, `/play?${WON.freecell}`, { do: 'review' }),
  ],
])('after %s, a win has the help "%s"', async (_name, help, ask) => {
  const device = site.device();
  // A stranger who only reads gets no cookie, so this one has played before.
  await winDeal(device, 2);
  await ask(device);
  expect((await winDeal(device, 1)).record.note).toMatchObject({ kind: 'recorded', help });
});

test('replaying one’s own win is no help', async () => {
  const device = site.device();
  const { link } = await winDeal(device, 1);
  await handleWatch(device.get(`/watch?${linkQuery(link)}&at=0`));
  await send(device, '/play?deal=1', { card: '6H', to: 'a' });
  expect(
    (await dealHistoryOf(device.get('/'), await readPlayer(device.get('/')), { deal: 1, ...FREECELL }))
      .unfinished,
  ).toMatchObject({ help: 'none' });
});

test('the published line is marked as helped in a browser that never saw it, and so is the best that it sets', async () => {
  const device = site.device();
  const { record } = await send(device, GAME, { type: parMoves(1) });
  expect(record).toMatchObject({
    note: { kind: 'recorded', help: 'coach' },
    streak: { current: 1, clean: 0 },
  });
  const best = async () => (await handlePlay(device.get(GAME))).reply.record.best;
  expect(await best()).toMatchObject({ help: 'coach' });
  device.now += 1000;
  await winDeal(device, 1);
  expect(await best()).toMatchObject({ help: 'none' });
});

test('advice that was refused is no help', async () => {
  const limited = await openSite({ SOLVER_RATE_LIMIT: '1' });
  onTestFinished(limited.close);
  const device = limited.device();
  await send(device, '/play?deal=40001', { do: 'check' });
  expect((await send(device, GAME, { do: 'review' })).status).toBe(429);
  expect((await winDeal(device, 1)).record.note).toMatchObject({ kind: 'recorded', help: 'none' });
});
