// Hard deals whose first win wanders for thousands of card movements, more than a game holds.
import { expect, onTestFinished, test, vi } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { moveCount, playLine, stateOf } from '../../../src/engine/game.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { dealLink, linkQuery, readLink } from '../../../src/formats/game-link.ts';
import { SEARCHES } from '../../../src/solver/finding.ts';
import { Shortener } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';

test.each([
  { deal: 94_717_719, cells: 4, short: true },
  { deal: 40_462, cells: 1, short: false },
])(
  'deal $deal with $cells cells is won in at most 120 moves, which a link holds',
  ({ deal, cells, short }) => {
    const rules = makeRules('freecell', cells);
    const solution = solve(rules, dealPosition(deal, rules), { budget: SEARCHES.hint.budget, short });
    const played = playLine(dealLink(deal, rules).game, solution.moves, false).value;
    const { game } = readLink(new URLSearchParams(linkQuery({ deal, game: played }))).value;
    expect([stateOf(game), moveCount(game)]).toEqual(['won', solution.moveCount]);
    expect(solution.moveCount).toBeLessThanOrEqual(120);
  },
);

test('if the time runs out while such a win is too long, the verdict is unknown', () => {
  const straighten = vi.spyOn(Shortener.prototype, 'straighten');
  onTestFinished(() => straighten.mockRestore());
  const shouldStop = () => straighten.mock.calls.length > 0;
  const solution = solve(FREECELL, dealPosition(94_717_719, FREECELL), { shouldStop });
  expect(straighten).toHaveBeenCalledOnce();
  expect(solution).toMatchObject({ verdict: 'unknown', moves: [] });
});
