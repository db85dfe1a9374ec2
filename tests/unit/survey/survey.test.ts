// The survey that ships, against the published counts. `freecell verify` replays its lines.
import { expect, test } from 'vitest';
import { makeRules } from '../../../src/engine/rules.ts';
import { sampleOf, surveyedDeals } from '../../../src/survey/results.ts';

test.each([
  [0, 69],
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

test('two cells win nearly all of the published 25,381, and lose no more than the published 6,619', () => {
  const { won, lost } = sampleOf(makeRules('freecell', 2));
  expect(won).toBeGreaterThanOrEqual(25_370);
  expect(won).toBeLessThanOrEqual(25_381);
  expect(lost).toBeLessThanOrEqual(6619);
});

test('few deals are undecided, and all but 11982 have a par of at most 100', () => {
  expect(surveyedDeals().filter(({ proved }) => !proved).length).toBeLessThanOrEqual(25);
  expect(
    surveyedDeals()
      .filter(({ par }) => par === null || par > 100)
      .map(({ deal }) => deal),
  ).toEqual([11982]);
});
