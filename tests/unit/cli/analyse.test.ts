import { expect, test } from 'vitest';
import { goTo, playedMoves, stateOf } from '../../../src/engine/game.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { linkQuery } from '../../../src/formats/game-link.ts';
import { writeNotation } from '../../../src/formats/notation.ts';
import { longWin } from '../../support/analysis.ts';
import { afterMoves, linkAt, LOST } from '../../support/games.ts';
import { freecell } from '../../support/run-freecell.ts';

const analysed = async (...args) => JSON.parse((await freecell(['analyse', ...args, '--json'])).stdout);

test('a link, or a deal and its moves, gets the losing move, its reason and a win', async () => {
  const { query, move } = LOST.bakers;
  const { deal, game } = linkAt(query);
  const found = await analysed(`https://freecell.example/nl/play?${query}`);
  expect(found).toMatchObject({ deal, verdict: 'unwinnable', losingMove: move, detours: [] });
  const before = goTo(
    game,
    game.turns.findIndex(({ moveCount }) => moveCount === move),
  );
  expect(stateOf(afterMoves(before, found.win.join(' '), false))).toBe('won');
  expect(found.win).toContain(found.mistake.blocked);

  const moves = writeNotation(game.rules, game.start, playedMoves(game));
  const { status, stdout } = await freecell(['analyse', String(deal), ...moves, '--game', 'bakers']);
  expect([status, stdout]).toEqual([0, `${found.text.join('\n')}\n`]);
  expect(stdout).toMatch(/^Move 4 lost the game\.\nYou .*[♣♦♥♠].*\nThe win needed .*\nPlay .* instead\.\n$/);
});

test('a long win gets its detours, the costliest first', async () => {
  const { verdict, mistake, detours } = await analysed(linkQuery(longWin(2, FREECELL)));
  expect([verdict, mistake]).toEqual(['winnable', null]);
  const costs = detours.map(({ movesLost }) => movesLost);
  expect(costs[0]).toBeGreaterThan(0);
  expect(costs).toEqual(costs.toSorted((one, other) => other - one));
});

test('a deal that is lost from the start comes with the fewest cells that win it', async () => {
  const found = await analysed('11982');
  expect(found).toMatchObject({ losingMove: 0, mistake: null, fewestCells: 5 });
  expect(found.text.at(-1)).toContain('5 cells');
});

test.each([
  [['deal=1&moves=WaW'], /damaged/],
  [['1', '1h'], /home/],
  [['nonsense'], /nonsense/],
])('%j is refused with its cause', async (args, cause) => {
  expect(await freecell(['analyse', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
