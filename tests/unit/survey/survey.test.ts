// The survey that ships, against the published counts. `freecell verify` replays its lines.
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL, GAME_NAMES, GAMES, makeRules } from '../../../src/engine/rules.ts';
import { DEFAULT_EFFORT, SOLVER_VERSION } from '../../../src/solver/limits.ts';
import { findShortest } from '../../../src/solver/shortest/shortest.ts';
import { solve } from '../../../src/solver/solve.ts';
import { readRuns } from '../../../src/survey/files.ts';
import { isParProved, sampleOf, SURVEY_FOLDER, surveyedDeals } from '../../../src/survey/results.ts';

test.each([
  [0, 69],
  [1, 6289], // Our own count: we know of no published one.
  [2, 25_381],
  [3, 31_801],
  [4, 31_999],
])('%i cells win %i deals, and lose the rest', (cells, won) => {
  expect(sampleOf(makeRules('freecell', cells))).toEqual({
    size: 32_000,
    won,
    lost: 32_000 - won,
    unknown: 0,
  });
});

test('no deal is undecided, and all but 11982 have a par of at most 100', () => {
  expect(surveyedDeals().filter(({ proved }) => !proved)).toEqual([]);
  expect(
    surveyedDeals()
      .filter(({ par }) => par === null || par > 100)
      .map(({ deal }) => deal),
  ).toEqual([11982]);
});

test.each(GAME_NAMES)('`--short` beats no par in a sample of %s', (game) => {
  const { rules } = GAMES[game];
  const deals = surveyedDeals(game);
  expect(readRuns(SURVEY_FOLDER)).toContainEqual(
    expect.objectContaining({
      game,
      first: 1,
      last: deals.length,
      effort: DEFAULT_EFFORT,
      solverVersion: SOLVER_VERSION,
    }),
  );
  for (const { deal, par } of deals.filter(({ par }, index) => index % (deals.length / 16) === 0 && par)) {
    const { moveCount } = solve(rules, dealPosition(deal, rules), { short: true });
    expect(moveCount, `deal ${deal}`).toBeGreaterThanOrEqual(par);
  }
});

test('a par is proved only with the usual cells, and where a search bears it out', () => {
  const proved = surveyedDeals().filter(({ deal }) => isParProved(deal, FREECELL));
  // The lowest pars are the quickest to prove again.
  const [{ deal, par }] = proved.toSorted((one, other) => one.par - other.par);
  expect(findShortest(FREECELL, dealPosition(deal, FREECELL))).toMatchObject({
    shortest: true,
    moveCount: par,
  });
  expect(isParProved(deal, makeRules('freecell', 5))).toBe(false);
  for (const other of [null, 11982, 32_001]) expect(isParProved(other, FREECELL)).toBe(false);
});
