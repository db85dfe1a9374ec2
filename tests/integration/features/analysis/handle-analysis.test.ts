import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  goTo,
  moveCount,
  newGame,
  playedMoves,
  playLine,
  positionOf,
  stateOf,
  positionAt,
} from '../../../../src/engine/game.ts';
import { applyMove, legalMoves } from '../../../../src/engine/moves.ts';
import { positionKey } from '../../../../src/engine/position.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { boardView } from '../../../../src/features/analysis/analysis-view.ts';
import { lengthsOf, winAt } from '../../../../src/features/analysis/findings.ts';
import { costliestDetours } from '../../../../src/features/analysis/lesson-view.ts';
import { handleAnalysis } from '../../../../src/features/analysis/handle-analysis.ts';
import { moveListView } from '../../../../src/features/analysis/moves-view.ts';
import { summaryView } from '../../../../src/features/analysis/summary-view.ts';
import { readPlayer } from '../../../../src/features/records/player.ts';
import { dealHistoryOf } from '../../../../src/features/records/queries.ts';
import { linkQuery, playPath, replayMovesCode } from '../../../../src/formats/game-link.ts';
import { analysisPath } from '../../../../src/formats/paths.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { winOfLength } from '../../../support/scripted-games.ts';
import { longWin, needlessMoves } from '../../../support/analysis.ts';
import { linkAt, LOST, valueOf, WON } from '../../../support/games.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const t = MESSAGES.en;
const post = (query, fields, device = site.device()) =>
  handleAnalysis(device.post(`/analysis?${query}`, fields));

/** Asks until nothing is left to find out. */
async function analysed(query, device = site.device(), depth = 1) {
  const { analysis } = await post(query, { do: 'analyse', depth }, device);
  const { work } = boardView(t, analysis);
  return work ? analysed(query, device, work.depth) : analysis;
}

function expectWin(rules, position, { code, length }) {
  const { game, intact } = replayMovesCode(newGame(rules, position), code);
  expect([intact, stateOf(game), moveCount(game)]).toEqual([true, 'won', length]);
}

function expectNoWaste(rules, start, code) {
  expect(needlessMoves(rules, start, playedMoves(replayMovesCode(newGame(rules, start), code).game))).toEqual(
    [],
  );
}

function expectTrueLengths(game, findings, every = 1) {
  lengthsOf(game, findings).forEach((length, cursor) => {
    if (cursor % every === 0)
      expectWin(game.rules, positionAt(game, cursor), { ...winAt(game, findings, cursor), length });
  });
}

test('a win is called the shortest only where that is proved', async () => {
  const late = await analysed(`${WON.freecell}&at=30`);
  const { win, atLeast } = late.study.position;
  expect(atLeast).toBe(win.length);
  expect(boardView(t, late).verdict).toBe(t.analysis.winnableIn(win.length, true));

  // The survey has proved the first deal's par, and knows nothing of the second.
  for (const [deal, isProved] of [
    [1, true],
    [7_654_321, false],
  ]) {
    const start = await analysed(`deal=${deal}&at=0`);
    expect(boardView(t, start).verdict).toBe(
      t.analysis.winnableIn(start.study.position.win.length, isProved),
    );
  }
});

test.each(Object.values(LOST))('it names move $move of $query, beside a win', async ({ query, move }) => {
  const { spot, study } = await analysed(query);
  const { game } = spot.link;
  const { losingMove, loss, cost, mistake } = summaryView(t, game, study.game);
  expect(losingMove).toBe(move);
  expect(cost.text).not.toBe('');
  expect(loss.way.turns.at(-1).after.foundations).toEqual([13, 13, 13, 13]);
  expect([game.cursor, study.position.verdict]).toEqual([study.game.lastWin, 'winnable']);
  expect(boardView(t, { spot, study }).marks).toEqual(mistake.marks);
  const after = await analysed(`${query}&at=${study.game.firstLoss}`);
  expect(after.study.position.verdict).toBe('unwinnable');
  expectTrueLengths(game, study.game);

  const before = await analysed(`${query}&at=${study.game.lastWin}`);
  const position = positionOf(before.spot.link.game);
  const { options } = before.study.position;
  const keysOf = (moves) => moves.map((one) => positionKey(applyMove(position, one)));
  const distinct = new Set(keysOf(legalMoves(game.rules, position)));
  distinct.delete(positionKey(position));
  expect(keysOf(options.map((option) => option.move)).sort()).toEqual([...distinct].sort());
  expect(new Set(options.map(({ verdict }) => verdict))).toEqual(new Set(['winnable', 'unwinnable']));
  for (const { win } of options) if (win) expectWin(game.rules, position, win);
});

test.each(['freecell', 'bakers', 'eight-off'])(
  'a long win of %s has stretches with shorter ways',
  async (name) => {
    const link = longWin(2, makeRules(name));
    const { spot, study } = await analysed(linkQuery(link));
    expectTrueLengths(link.game, study.game);
    const { detours } = summaryView(t, link.game, study.game);
    const costliest = detours.find((detour) => detours.every((other) => other.lost <= detour.lost));
    expect(String(spot.link.game.cursor)).toBe(costliest.go);
    for (const { go, way } of detours)
      expectNoWaste(link.game.rules, positionAt(link.game, Number(go)), way.code);
    const lost = detours.reduce((sum, stretch) => sum + stretch.lost, 0);
    expect(lost).toBeGreaterThan(0);
    expect(lost).toBeLessThanOrEqual(moveCount(link.game) - lengthsOf(link.game, study.game)[0]);
  },
);

test('the lengths are true for a win without autoplay, and for a very long one', async () => {
  const { game } = linkAt(WON.freecell);
  const byHand = valueOf(playLine(goTo(game, 0), playedMoves(game), false));
  expectTrueLengths(byHand, (await analysed(linkQuery({ deal: 1, game: byHand }))).study.game);
  const long = winOfLength(1, 400);
  const analysis = await analysed(linkQuery({ deal: 1, game: goTo(long, 200) }));
  expectTrueLengths(long, analysis.study.game, 37);
  expect(moveListView(t, analysis, false)).toMatchObject({ earlier: '150', later: '301' });
});

test('stretches are the costliest, tight, and apart', () => {
  const game = { turns: Array.from({ length: 40 }, (_, index) => ({ moveCount: index + 1 })) };
  const costs = { 2: 1, 3: 2, 15: 1, 24: 2, 38: 2 };
  const lengths = [50];
  for (let index = 0; index < 40; index++) lengths.push(lengths[index] - 1 + (costs[index] ?? 0));
  expect(costliestDetours(game, lengths)).toEqual([
    { from: 2, to: 4, lost: 3 },
    { from: 24, to: 25, lost: 2 },
    { from: 38, to: 39, lost: 2 },
  ]);
});

test('no line takes a card there and back', async () => {
  for (const at of [1, 2, 3]) {
    const { spot, study } = await analysed(`deal=617&moves=paPbOcR6M6id&at=${at}`);
    const { game } = spot.link;
    const { loss } = summaryView(t, game, study.game);
    expectNoWaste(FREECELL, positionAt(game, study.game.lastWin), loss.way.code);
    if (at <= study.game.lastWin) expectNoWaste(FREECELL, positionOf(game), study.position.win.code);
  }
});

test.each([
  ['deal=11982', '/play?deal=11982&cells=5'],
  ['deal=146692', '/play?deal=146692&cells=5'],
])('%s, lost from the start, comes with the fewest cells that win it', async (query, path) => {
  expect((await analysed(query)).study.moreCells).toEqual({ cells: 5, path });
});

test('a deal with no win blames no move', async () => {
  const { analysis } = await post('deal=11982', { do: 'analyse' });
  expect(summaryView(t, analysis.spot.link.game, analysis.study.game).losingMove).toBe(0);
  expect(new Set(analysis.study.position.options.map(({ verdict }) => verdict))).toEqual(
    new Set(['unwinnable']),
  );
});

test('hard work hands in what is known so far, and calls nothing lost unproved', async () => {
  const { analysis } = await post('deal=40462&cells=1', { do: 'analyse', depth: '0' });
  expect(analysis.study.position.verdict).not.toBe('winnable');
  expect(analysis.study.position.options.map(({ verdict }) => verdict)).toContain('unknown');
  expect(boardView(t, analysis).work).toMatchObject({ depth: 1 });
});

test('only do=analyse starts the solver, and not for a position that was seen', async () => {
  const device = site.device();
  const run = vi.spyOn(device.get('/').solver, 'run');
  onTestFinished(() => run.mockRestore());
  const query = 'deal=617&moves=';
  expect((await handleAnalysis(device.get(`/analysis?${query}&do=analyse`))).analysis.study).toBeUndefined();
  await post(query, { go: '0' }, device);
  expect(run).not.toHaveBeenCalled();
  await analysed(query, device);
  expect(run).toHaveBeenCalled();
  run.mockClear();
  await analysed(query, device);
  expect(run).not.toHaveBeenCalled();
});

test('a side line is in the address, and a step along the game is none', async () => {
  const query = 'deal=1&moves=Wacb&at=0';
  expect(await post(query, { move: '6H-b' })).toMatchObject({
    status: 303,
    path: '/analysis?deal=1&moves=Wacb&at=1',
  });
  const fields = { from: '0', card: '8C', to: 'a', do: 'analyse' };
  const tried = await post(query, fields);
  expect(tried).toMatchObject({ status: 307, path: `/analysis?${query}&try=ca` });
  // The browser sends the same form again.
  const { analysis } = await post(`${query}&try=ca`, fields);
  expect(analysis.spot.side.turns).toHaveLength(1);
  expectWin(FREECELL, positionOf(analysis.spot.side), analysis.study.position.win);
  expect(await post(query, { play: '0.1.ca' })).toMatchObject({ path: '/play?deal=1&moves=ca' });
  const watched = await post(query, { watch: boardView(t, analysis).watch });
  expect(stateOf(goTo(linkAt(watched.path).game, Infinity))).toBe('won');
  expect(linkAt(watched.path).game.cursor).toBe(1);
});

test.each([
  [{ move: '6H-h' }, 422, /cannot go home yet/],
  [{ move: 'nonsense', do: 'analyse' }, 422, /Choose where/],
  [{ go: '-1' }, 422, /no control called/],
  [{ do: 'hint' }, 400, /no control called “hint”/],
])('%o is refused, and the board stays', async (fields, status, reason) => {
  const outcome = await post('deal=1', fields);
  expect(outcome.status).toBe(status);
  expect(boardView(t, outcome.analysis)).toMatchObject({ here: '0', problem: expect.stringMatching(reason) });
});

test('a bad link is named, and a cut side line is kept as far as it goes', async () => {
  const get = (query) => handleAnalysis(site.device().get(`/analysis?${query}`));
  expect(await get('deal=x')).toMatchObject({ kind: 'bad-link' });
  expect(await get('')).toMatchObject({ path: '/solve' });
  expect(boardView(t, (await get('deal=1&try=Wac')).analysis)).toMatchObject({
    here: '0.1.Wa',
    problem: expect.stringMatching(/damaged.*1 move\./),
  });
});

test('a refusal by the solver keeps the board', async () => {
  const limited = await openSite({ SOLVER_RATE_LIMIT: '1' });
  onTestFinished(limited.close);
  const { status, analysis } = await post('deal=40001', { do: 'analyse' }, limited.device());
  expect(status).toBe(429);
  expect(boardView(t, analysis).refusal).toMatch(/ask again/);
});

const history = async (device) =>
  dealHistoryOf(device.get('/'), await readPlayer(device.get('/')), { deal: 1, ...FREECELL });

test.each([
  ['analysing it', 'coach', (device) => analysed('deal=1&moves=Wa', device)],
  ['analysing a win of its deal', 'coach', (device) => analysed(WON.freecell, device)],
  ['opening somebody’s win', 'coach', (device) => handleAnalysis(device.get(`/analysis?${WON.freecell}`))],
  ['only looking at it', 'none', (device) => handleAnalysis(device.get('/analysis?deal=1&moves=Wa'))],
])('after %s, a game in hand has the help "%s"', async (_name, help, ask) => {
  const device = site.device();
  await send(device, '/play?deal=1', { card: '6H', to: 'a' });
  await ask(device);
  await send(device, '/play?deal=1&moves=Wa', { card: '8C', to: 'b' });
  await expect.poll(async () => (await history(device)).unfinished).toMatchObject({ help });
});

test('analysing one’s own win leaves it clean', async () => {
  const device = site.device();
  const { link } = await winDeal(device, 1);
  await analysed(analysisPath({ ...link, game: goTo(link.game, 3) }).split('?')[1], device);
  await send(device, playPath(link), { do: 'redo' });
  expect((await history(device)).wins).toMatchObject([{ help: 'none' }]);
});
