import { afterAll, expect, test } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { moveCount, playLine, stateOf } from '../../../../src/engine/game.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { perfectAmong } from '../../../../src/features/record-page/record-view.ts';
import { dealLink, playPath } from '../../../../src/formats/game-link.ts';
import { isParProved, surveyedDeals, surveyedWin } from '../../../../src/survey/results.ts';
import { valueOf } from '../../../support/games.ts';
import { send, winDeal } from '../../../support/play.ts';
import { scriptedWin } from '../../../support/scripted-games.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const show = (device) => handleRecord(device.get('/record'));
const results = async (device) =>
  (await show(device)).record.recent.map(({ deal, result }) => `${deal} ${result}`);

test('a stranger has an empty record, and no code', async () => {
  expect(await show(site.device())).toMatchObject({ status: 200, code: undefined, record: { recent: [] } });
});

test('games are listed latest first, at the times of the clock that was passed in', async () => {
  const device = site.device();
  const start = device.now;
  await winDeal(device, 1);
  for (const deal of [2, 3]) {
    device.now += 1000;
    await send(device, `/play?deal=${deal}`, { type: '1a' });
  }
  expect(await results(device)).toEqual(['3 playing', '2 playing', '1 won']);
  expect((await show(device)).record.recent.map(({ startedAt }) => startedAt - start)).toEqual([
    2000, 1000, 0,
  ]);
});

test('a perfect game is a win in a par that is proved', async () => {
  const [proved, other] = surveyedDeals().filter(({ deal }) => isParProved(deal, FREECELL));
  const unproved = surveyedDeals().find(
    ({ deal }) => !isParProved(deal, FREECELL) && surveyedWin(deal, FREECELL),
  );
  const device = site.device();
  const perfect = async () => {
    const { winsAtPar, record } = await show(device);
    return [record.totals[0].won, perfectAmong(winsAtPar, record.totals[0])];
  };
  async function winInPar({ deal }) {
    const { game } = dealLink(deal, FREECELL);
    const published = valueOf(playLine(game, surveyedWin(deal, FREECELL), true));
    const moves = published.turns.map(({ move }) => move);
    // The published win counts as helped, so two of its moves change places.
    const { turns } = moves
      .slice(1)
      .map((move, at) => playLine(game, moves.toSpliced(at, 2, move, moves[at]), true).value)
      .find((own) => own && stateOf(own) === 'won' && moveCount(own) === moveCount(published));
    for (const [cursor, { move }] of turns.entries()) {
      const path = playPath({ deal, game: { ...game, turns: turns.slice(0, cursor), cursor } });
      await send(device, path, { card: cardName(move.card), to: move.to });
    }
  }

  await winInPar(unproved);
  for (const { path, card, to } of scriptedWin(other.deal, 60)) await send(device, path, { card, to });
  expect(await perfect()).toEqual([2, 0]);
  await winInPar(proved);
  expect(await perfect()).toEqual([3, 1]);
});

test("a code joins two devices' games, and deleting ends them on both", async () => {
  const [phone, laptop] = [site.device(), site.device()];
  await winDeal(phone, 1);
  laptop.now += 1000;
  await winDeal(laptop, 2);
  const { code } = await show(phone);
  expect(await handleRecord(laptop.post('/record', { code }))).toEqual({ done: 'joined' });
  for (const device of [phone, laptop]) expect(await results(device)).toEqual(['2 won', '1 won']);

  expect(await handleRecord(laptop.post('/record', { do: 'delete' }))).toEqual({ done: 'deleted' });
  expect(laptop.cookies.size).toBe(0);
  expect(await results(phone)).toEqual([]);
});

test.each([
  [{ code: '0'.repeat(20) }, { kind: 'code', error: { code: 'code-unknown' } }],
  [{ code: 'short' }, { kind: 'code' }],
  [{ do: 'nothing' }, { kind: 'no-action' }],
])('%j is refused, and the record stays', async (fields, problem) => {
  const device = site.device();
  await winDeal(device, 1);
  expect(await handleRecord(device.post('/record', fields))).toMatchObject({
    status: 422,
    problem,
    typed: fields.code,
    record: { recent: [{ deal: 1, result: 'won' }] },
  });
});
