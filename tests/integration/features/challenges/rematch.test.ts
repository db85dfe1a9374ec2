import { afterAll, expect, test } from 'vitest';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { challengeView } from '../../../../src/features/challenges/challenge-view.ts';
import { handleChallenge, handleMake } from '../../../../src/features/challenges/handle-challenge.ts';
import { playerHome } from '../../../../src/features/home/handle-home.ts';
import { boardView } from '../../../../src/features/play/board-view.ts';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { linkQuery } from '../../../../src/formats/game-link.ts';
import { writeNotation } from '../../../../src/formats/notation.ts';
import { ratingOf, surveyLine } from '../../../../src/survey/results.ts';
import { dealGame } from '../../../support/games.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const [maker, friend] = [site.device(), site.device()];
const won = await winDeal(maker, 617);
const { path } = await handleMake(maker.post(`/challenge?${linkQuery(won.link)}`));
const id = path.split('/').at(-1);
const post = (device, fields) => handleChallenge(device.post(path, fields), id);
const pageOf = async (device) =>
  challengeView({ t: MESSAGES.en, locale: 'en' }, await handleChallenge(device.get(path), id));
async function headingOf(device, address) {
  const visit = device.get(address);
  return boardView(visit, (await handlePlay(visit)).reply).occasion?.text;
}
await post(friend, { do: 'join', name: 'Ann' });

test('the board names the challenge and its score for the whole game', async () => {
  const moves = won.link.game.turns.at(-1).moveCount;
  expect(await headingOf(friend, '/play?deal=617&moves=pa')).toBe(`Challenge: beat ${moves}`);
  expect(await headingOf(site.device(), '/play?deal=617')).toBeUndefined();
});

test('a shorter win with help stands apart, below the wins without', async () => {
  expect((await playerHome(maker.get('/'))).challenges).toEqual([]);
  await send(friend, '/play?deal=617', {
    type: writeNotation(FREECELL, dealGame(617).start, surveyLine(617, FREECELL)).join(' '),
  });
  const [first, second] = (await pageOf(maker)).rows;
  expect([first.isOwn, first.heading, second.name, second.heading]).toEqual([
    true,
    undefined,
    'Ann',
    'With help',
  ]);
  expect(Number(second.moves)).toBeLessThan(Number(first.moves));
});

test('the maker’s home page tells of that result for a week', async () => {
  expect((await playerHome(maker.get('/'))).challenges.map((each) => each.id)).toEqual([id]);
  maker.now += 8 * 86_400_000;
  expect((await playerHome(maker.get('/'))).challenges).toEqual([]);
});

test('a rematch is one new deal of the same level, and appears once it is won', async () => {
  const asked = await post(friend, { do: 'rematch' });
  const deal = Number(/deal=(\d+)/.exec(asked.path)[1]);
  expect(ratingOf(deal)).toBe(ratingOf(617));
  expect(await post(friend, { do: 'rematch' })).toEqual(asked);
  expect([await headingOf(friend, asked.path), (await pageOf(maker)).rematches]).toEqual(['Rematch', []]);

  const { challenges } = await winDeal(friend, deal);
  expect((await pageOf(maker)).rematches.map((each) => each.path)).toEqual([
    `/challenge/${challenges.joined[0].id}`,
  ]);
  expect((await pageOf(friend)).mayAskRematch).toBe(false);
});

test('only an entrant can ask for one', async () => {
  expect((await post(site.device(), { do: 'rematch' })).status).toBe(403);
});
