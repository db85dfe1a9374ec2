import { afterAll, expect, test } from 'vitest';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { membersOf, nextMember } from '../../../../src/features/deals/collections/collections-view.ts';
import {
  handleCollection,
  handleCollections,
} from '../../../../src/features/deals/collections/handle-collections.ts';
import { handleDeal } from '../../../../src/features/deals/handle-deal.ts';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { moveCount } from '../../../../src/engine/game.ts';
import { ratingOf, surveyedDeal, surveyedDeals } from '../../../../src/survey/results.ts';
import { winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const dealsOf = (name) => membersOf(name).map(({ deal }) => deal);
const open = (device, name, deal) =>
  handleCollection(device.post(`/deals/collections/${name}`, { deal: String(deal) }), name);

test('the collections hold what the survey found', () => {
  expect([dealsOf('no-cells').length, dealsOf('four-cells').length]).toEqual([69, 198]);
  expect(new Set(dealsOf('four-cells').map(ratingOf))).toEqual(new Set(['expert']));
  const pars = surveyedDeals()
    .flatMap(({ par }) => par ?? [])
    .sort((one, other) => one - other);
  const parsOf = (name) => dealsOf(name).map((deal) => surveyedDeal(deal).par);
  expect(parsOf('shortest')).toEqual(pars.slice(0, 50));
  expect(parsOf('longest')).toEqual(pars.toReversed().slice(0, 50));
});

test('a win counts in its collections and on the map, under their rules only', async () => {
  const device = site.device();
  const [noCells] = dealsOf('no-cells');
  for (const deal of [1, 1000, 1001, noCells]) await winDeal(device, deal);
  const { collections, squares } = await handleCollections(device.get('/deals/collections'));
  expect(collections).toContainEqual({ name: 'famous', won: 1, size: 7 });
  expect(collections).toContainEqual({ name: 'no-cells', won: 0, size: 69 });
  expect([squares.length, squares[0], squares[1].won]).toEqual([32, { from: 1, to: 1000, won: 3 }, 1]);
});

test('Next stays in the collection that a deal was opened from, and goes past its wins', async () => {
  const device = site.device();
  await handleCollection(device.get('/deals/collections/famous'), 'famous');
  expect((await winDeal(device, 982)).collection).toBeUndefined();
  expect(await open(device, 'famous', 617)).toEqual({ kind: 'redirect', path: '/play?deal=617' });
  expect((await winDeal(device, 617)).collection).toMatchObject({ won: 2, nextPath: '/play?deal=1941' });
  expect((await winDeal(device, 1941)).collection.nextPath).toBe('/play?deal=11982&cells=5');
  expect((await winDeal(device, 2)).collection).toBeUndefined();
  expect((await winDeal(device, 1, makeRules('freecell', 5))).collection).toBeUndefined();
});

test('Next goes round to the start, and ends when all the others are won', () => {
  const members = (...states) => states.map((state, index) => ({ deal: index + 1, rules: FREECELL, state }));
  expect(nextMember(members('won', 'lost', 'won'), 3).deal).toBe(2);
  expect(nextMember(members('won', 'unplayed', 'won'), 2)).toBeUndefined();
});

test('an unknown collection, or a deal that is not in it, opens nothing', async () => {
  expect(await open(site.device(), 'constructor', 1)).toEqual({ kind: 'unknown' });
  expect(await open(site.device(), 'famous', 2)).toMatchObject({ kind: 'collection', status: 422 });
});

test("a deal's page and its opening show your own best win, under the same rules", async () => {
  const device = site.device();
  const { link } = await winDeal(device, 1);
  const { best } = await handleDeal(device.get('/deals/1'), '1');
  expect(best).toMatchObject({ moveCount: moveCount(link.game), help: 'none' });
  expect(best.replayPath).toMatch(/^\/watch\?deal=1&moves=.+&at=0$/);
  expect((await handlePlay(device.get('/play?deal=1'))).reply.record.best).toEqual(best);
  expect((await handleDeal(device.get('/deals/1?cells=3'), '1')).best).toBeUndefined();
  expect((await handleDeal(site.device().get('/deals/1'), '1')).best).toBeUndefined();
});
