import { afterAll, expect, test } from 'vitest';
import { moveCount, stateOf } from '../../../../src/engine/game.ts';
import { sideView, stepsFrom } from '../../../../src/features/challenges/compare/compare-view.ts';
import { handleCompare } from '../../../../src/features/challenges/compare/handle-compare.ts';
import {
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  readChallenge,
} from '../../../../src/features/challenges/requests.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { valueOf } from '../../../support/games.ts';
import { winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

async function challenge() {
  const [maker, friend] = [site.device(), site.device()];
  const { link } = await winDeal(maker, 617);
  const id = valueOf(await makeChallenge(maker.post('/challenge'), link, 'Maker'));
  const made = valueOf(await readChallenge(maker.get('/'), id)).own;
  const joined = valueOf(await joinChallenge(friend.post('/'), id, ''));
  friend.now += 1000;
  const watch = (device, query) => handleCompare(device.get(`/challenge/${id}/watch?${query}`), id);
  return { id, link, friend, made, joined, watch };
}

test('only one who has won or given up sees a game, and then their result stands', async () => {
  const { id, friend, made, joined, watch } = await challenge();
  for (const device of [friend, site.device()])
    expect(await watch(device, `entry=${made}`)).toEqual({ status: 403, problem: 'not-finished' });
  valueOf(await giveUpChallenge(friend.post('/'), id));
  expect(await watch(friend, `entry=${made}`)).toMatchObject({ status: 200, sides: [{ name: 'Maker' }] });
  await winDeal(friend, 617);
  expect(await watch(friend, `entry=${joined}`)).toEqual({ status: 422, problem: 'no-games' });
});

test('two games keep step to the end of the longer', async () => {
  const { link, friend, made, joined, watch } = await challenge();
  await winDeal(friend, 617);
  const { sides, move } = await watch(friend, `entry=${made}&entry=${joined}&move=9999`);
  const total = moveCount(link.game);
  const shownAt = (at) => sides.map((side) => sideView(MESSAGES.en, side.link.game, at).shown);
  expect(sides.map(({ name, isOwn }) => (isOwn ? 'own' : name)).sort()).toEqual(['Maker', 'own']);
  expect(shownAt(7).map(moveCount)).toEqual([7, 7]);
  expect(shownAt(move).map(stateOf)).toEqual(['won', 'won']);
  expect(stepsFrom(total, total)).toMatchObject({ isAtStart: false, isAtEnd: true, values: { next: total } });
  expect(await watch(friend, 'entry=a&entry=b&entry=c')).toEqual({ status: 422, problem: 'too-many' });
  expect(await handleCompare(friend.get('/'), 'nonsense')).toEqual({ status: 404, problem: 'unknown' });
});
