import { afterAll, expect, test, vi } from 'vitest';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { WON } from '../../../support/games.ts';
import { parMoves } from '../../../support/par.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const SHARED = `/play?${WON.freecell}`;
const isShared = async (visit) => (await handlePlay(visit)).reply.isShared;

test.each([
  [undefined, true],
  ['/play?deal=1', false],
  [`/nl${SHARED}&at=3`, false],
  [`/nl${SHARED}`, true],
  ['/play?deal=2', true],
  ['/play?deal=1&cells=5', true],
  ['/watch?deal=1', true],
])('with no cookie, a win reached from %s is shared: %s', async (from, shared) => {
  const headers = from ? { referer: `http://freecell.example${from}` } : {};
  expect(await isShared(site.device().get(SHARED, headers))).toBe(shared);
});

test.each([true, false])('a win is its player’s and nobody else’s; database well: %s', async (isHealthy) => {
  const [winner, other] = [site.device(), site.device()];
  await handlePlay(other.post('/play?deal=1', { card: '6H', to: 'a' }));
  const health = vi.spyOn(winner.get('/').records.database, 'isHealthy', 'get').mockReturnValue(isHealthy);
  const { path } = await handlePlay(winner.post('/play?deal=1', { type: parMoves(1) }));
  expect(await isShared(winner.get(path))).toBe(false);
  expect(await isShared(other.get(path))).toBe(true);
  expect(await isShared(site.device().get(path))).toBe(true);
  health.mockRestore();
});
