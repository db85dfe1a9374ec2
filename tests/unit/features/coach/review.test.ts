import * as fc from 'fast-check';
import { newControl } from '../../../../src/solver/job.ts';
import { expect, test } from 'vitest';
import { applyMove } from '../../../../src/engine/moves.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { positionsByMove, reviewOf } from '../../../../src/features/coach/review.ts';
import { findLosingMove } from '../../../../src/features/coach/review-worker.ts';
import { bisect } from '../../../../src/solver/bisect.ts';
import { solve } from '../../../../src/solver/solve.ts';
import { carelessGame } from '../../../support/careless.ts';
import { linkAt, LOST } from '../../../support/games.ts';
import { SEEDED } from '../../../support/any-game.ts';

const limits = { cpuMs: Infinity, maxPositions: Infinity, control: newControl() };
function search(game) {
  const positions = positionsByMove(game);
  const isLost = solve(game.rules, positions.at(-1)).verdict === 'unwinnable';
  return isLost
    ? findLosingMove({ input: { rules: game.rules, positions, isLost }, limits })
    : { lastWin: positions.length - 1 };
}

test.each(Object.values(LOST))(
  '$query was lost by move $move, and the move shown keeps the win',
  ({ query, move }) => {
    const { game } = linkAt(query);
    const { losingMove, lastChance } = reviewOf(game, search(game));
    expect(losingMove).toBe(move);
    const verdictAfter = (made) => solve(game.rules, applyMove(lastChance.line.start, made)).verdict;
    expect([lastChance.played, lastChance.better].map(verdictAfter)).toEqual(['unwinnable', 'winnable']);
  },
);

test('in careless games, it names the first position that is lost', () => {
  let lost = 0;
  for (let deal = 1; deal <= 40; deal++) {
    const { game } = carelessGame(deal, FREECELL, 12);
    const first = positionsByMove(game).findIndex(
      (position) => solve(FREECELL, position).verdict === 'unwinnable',
    );
    expect(reviewOf(game, search(game)).losingMove ?? -1, `deal ${deal}`).toBe(first);
    if (first >= 0) lost++;
  }
  expect(lost).toBeGreaterThan(10);
});

test('where positions are undecided, it gives a range and names no move', () => {
  const { game } = linkAt(LOST.freecell.query);
  const found = search(game);
  expect(reviewOf(game, { ...found, firstLoss: 8 })).toMatchObject({
    verdict: 'unwinnable',
    lostBy: 8,
    losingMove: undefined,
    lastChance: { moveCount: 6 },
  });
  expect(reviewOf(game, { ...found, firstLoss: 9 }).verdict).toBe('unknown');
});

test('bisection moves a bound only on a proof, and closes in whenever the budget decides all', () => {
  const costs = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(costs, fc.nat(), (cost, draw) => {
    const truth = draw % (cost.length + 1);
    const decide = (index, budget) =>
      cost[index] > budget ? 'unknown' : index < truth ? 'winnable' : 'unwinnable';
    const nothing = { lastWin: -1, firstLoss: cost.length };
    const { lastWin, firstLoss } = bisect(nothing, [1, 3], decide);
    expect(lastWin < truth && truth <= firstLoss).toBe(true);
    expect(bisect(nothing, [1, 4], decide)).toEqual({ lastWin: truth - 1, firstLoss: truth });
  });
  fc.assert(property, SEEDED);
});
