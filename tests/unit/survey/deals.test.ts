import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { replayLine } from '../../../src/engine/line.ts';
import { hasLegalMove } from '../../../src/engine/moves.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { dailyDeal } from '../../../src/survey/days.ts';
import { newDeal, poolOf } from '../../../src/survey/new-deal.ts';
import { surveyedDeal, surveyLine } from '../../../src/survey/results.ts';
import { needlessMoves } from '../../support/analysis.ts';

test.each([
  ['2026-01-01T00:00:00Z', 19401],
  ['2026-12-25T00:00:00Z', 27788],
  ['2026-12-25T23:59:59Z', 27788],
  ['2027-01-01T12:00:00Z', 6231],
  ['2030-06-15T12:00:00Z', 17808],
])('the daily deal at %s is %i, for ever', (time, deal) => {
  expect(dailyDeal(new Date(time))).toBe(deal);
});

test('the daily deals are exactly the pool of winnable ones, each once', () => {
  const deals = Array.from({ length: 31_999 }, (_, day) => dailyDeal(new Date(day * 86_400_000)));
  expect(deals.sort((one, other) => one - other)).toEqual(poolOf(FREECELL));
});

test.each(
  [0, 1, 2, 4, 8]
    .map((cells) => makeRules('freecell', cells))
    .concat(makeRules('bakers', 2), makeRules('bakers'), makeRules('eight-off')),
)('the pool for $game with $cells cells has wins of at most 100 moves', (rules) => {
  const pool = poolOf(rules);
  expect(pool).toContain(newDeal(rules, 'any'));
  for (const deal of pool.slice(0, 50)) {
    const { won, moveCount } = replayLine(rules, dealPosition(deal, rules), surveyLine(deal, rules)).value;
    expect(won && moveCount <= 100, `deal ${deal}`).toBe(true);
  }
});

test.each([
  ...[0, 1, 2, 3, 4, 8].map((cells) => makeRules('freecell', cells)),
  ...[2, 4].map((cells) => makeRules('bakers', cells)),
  makeRules('eight-off'),
])('a stored win for $game with $cells cells has no move that can be left out', (rules) => {
  // As the solver finds them, 562 has one with two cells, 500 in Baker's Game, and 1020 in Eight Off.
  for (const deal of [...poolOf(rules).slice(0, 20), 500, 562, 1020]) {
    const moves = surveyLine(deal, rules);
    if (moves) expect(needlessMoves(rules, dealPosition(deal, rules), moves), `deal ${deal}`).toEqual([]);
  }
});

test('with no pool, a new game still has a move to make', () => {
  const rules = makeRules('bakers', 0);
  const isStuck = (deal) => !hasLegalMove(rules, dealPosition(deal, rules));
  expect([poolOf(rules), isStuck(19)]).toEqual([[], true]);
  // One classic deal in seven is stuck under these rules.
  expect(Array.from({ length: 500 }, () => newDeal(rules, 'any')).filter(isStuck)).toEqual([]);
});

test.each([
  ['easy', [0, 1]],
  ['medium', [2]],
  ['hard', [3, 4]],
  ['expert', [4]],
])('%s deals need %j cells', (level, cells) => {
  expect(new Set(poolOf(FREECELL, level).map((deal) => surveyedDeal(deal).fewestCells))).toEqual(
    new Set(cells),
  );
});
