import { expect, test } from 'vitest';
import { surveyCsv } from '../../../../src/features/articles/survey/csv.ts';
import { lowCardCover, surveyFigures } from '../../../../src/features/articles/survey/figures.ts';
import { margin, marginOf, percent } from '../../../../src/features/articles/survey/figures-view.ts';

const surveyed = (deal, lostWith, fewestCells, par, atLeast = null) => ({
  deal,
  lostWith,
  fewestCells,
  par,
  atLeast,
  proved: fewestCells === (lostWith ?? -1) + 1,
  budget: 1000 * deal,
});

const DEALS = [
  surveyed(1, null, 0, 30, 30),
  surveyed(2, 1, 2, 33, 32),
  surveyed(3, 0, 2, 30),
  surveyed(4, 3, 4, 32),
  surveyed(5, 4, 5, null),
  surveyed(6, 2, null, null),
];

test('the headline numbers come from the deals', () => {
  expect(surveyFigures(DEALS).numbers).toEqual({
    deals: 6,
    needFour: 1,
    needFourOneIn: 6,
    unproved: 2,
    budget: 6000,
    lowestPar: 30,
    highestPar: 33,
    meanPar: 31.3,
    provedPars: 1,
  });
});

test('an undecided deal is neither won nor lost', () => {
  const { withCells } = surveyFigures(DEALS);
  expect(withCells.map(({ won, lost, unknown }) => [won, lost, unknown])).toEqual([
    [1, 5, 0],
    [1, 4, 1],
    [3, 3, 0],
    [3, 2, 1],
    [4, 1, 1],
  ]);
});

test('the charts have no gaps, and the lists hold only deals with a par', () => {
  const { byFewestCells, byPar, easiest, hardest } = surveyFigures(DEALS);
  expect(byFewestCells.map(({ deals }) => deals)).toEqual([1, 0, 2, 0, 1, 1]);
  expect(byPar.map(({ par, deals }) => `${par}:${deals}`)).toEqual(['30:2', '31:0', '32:1', '33:1']);
  expect(easiest.map(({ deal }) => deal)).toEqual([1, 3, 4, 2]);
  expect(hardest.map(({ deal }) => deal)).toEqual([4, 2, 3, 1]);
});

test('the cover of deal 1 adds up the cards on its aces and twos', () => {
  expect(lowCardCover(1)).toBe(2 + 4 + 3 + 3 + (1 + 6 + 0 + 4));
});

test('the CSV keeps its columns, and leaves a field empty where no win is known', () => {
  expect(surveyCsv(DEALS)).toBe(
    'deal,fewest_cells,proved,par,par_proved\n1,0,true,30,true\n2,2,true,33,false\n3,2,false,30,false\n4,4,true,32,false\n5,5,true,,false\n6,,false,,false\n',
  );
});

test('the margin is that of Wilson’s interval, and never nil', () => {
  expect(marginOf({ size: 100, won: 50 })).toBeCloseTo(0.0962, 4);
  expect(marginOf({ size: 100, won: 100 })).toBeCloseTo(0.037, 3);
  expect(margin('nl', { size: 100, won: 50 })).toContain('±9,6%');
});

test.each([
  [31_999 / 32_000, '99.997%'],
  [1 / 32_000, '0.003%'],
  [0.75, '75.0%'],
  [1, '100%'],
])('a share of %f reads %s', (share, text) => {
  expect(percent('en', share)).toBe(text);
});
