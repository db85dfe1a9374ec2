import { afterAll, expect, onTestFinished, test } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { positionOf, stateOf } from '../../../../src/engine/game.ts';
import { positionKey } from '../../../../src/engine/position.ts';
import { askCoach } from '../../../../src/features/coach/ask.ts';
import { playPath } from '../../../../src/formats/game-link.ts';
import { QUEUE_LIMITS } from '../../../../src/platform/solver-queue.ts';
import { linkAt } from '../../../support/games.ts';
import { send } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

// Half are outside the survey, and a third are played with autoplay off.
const SETTINGS = ['', '', '', '&game=eight-off', '&cells=5', '&game=bakers&cells=6'];
const GAMES = Array.from({ length: 100 }, (_, index) => ({
  query: `deal=${1 + ((index * 7919) % 2000) + (index % 4 < 2 ? 0 : 50_000)}${SETTINGS[index % 6]}`,
  autoplay: index % 9 < 3 ? 'off' : 'safe',
}));

test('hints alone win 100 deals, and no position comes round again', { timeout: 900_000 }, async () => {
  for (const { query, autoplay } of GAMES) {
    const device = site.device();
    device.cookies.set('settings', `autoplay-${autoplay}`);
    const seen = new Set();
    let link = linkAt(query);
    while (stateOf(link.game) !== 'won' && seen.size < 200) {
      const path = playPath(link);
      const key = positionKey(positionOf(link.game));
      expect(seen.has(key), path).toBe(false);
      seen.add(key);
      const { card, to } = (await askCoach(device.post(path), link, 'hint')).advice.move;
      ({ link } = await send(device, path, { card: cardName(card), to }));
    }
    expect(stateOf(link.game), query).toBe('won');
  }
});

test('with its queue full it is a 503 with the game intact, and moves are answered meanwhile', async () => {
  const busy = await openSite();
  onTestFinished(busy.close);
  const device = busy.device();
  const path = '/play?deal=40001';

  // These jobs last until the gate opens, so the queue is full on a machine of any speed.
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const visit = device.post(path);
  const held = Array.from({ length: 2 * QUEUE_LIMITS.mostJobs }, (_, index) =>
    visit.solver.run(
      { ...visit, client: `other-${index}` },
      { module: '../tests/unit/platform/faulty-jobs', name: 'waitAtGate' },
      gate,
    ),
  );

  const refused = await send(device, path, { do: 'review' });
  expect([refused.status, playPath(refused.link)]).toEqual([503, path]);
  expect(await send(device, path, { type: '1a' })).toMatchObject({
    status: 200,
    link: { game: { cursor: 1 } },
  });

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect((await Promise.all(held)).filter(({ ok }) => !ok)).toEqual([]);
  expect((await send(device, path, { do: 'review' })).status).toBe(200);
});
