import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { positionOf } from '../../../src/engine/game.ts';
import {
  buriedCards,
  dealStartingWith,
  FIRST_MILLION,
  recogniseDeal,
} from '../../../src/engine/recognise.ts';
import { FREECELL, GAME_NAMES, makeRules } from '../../../src/engine/rules.ts';
import { carelessGame } from '../../support/careless.ts';

const LAST = 2 ** 31 - 1;
const anyDeal = fc.noBias(fc.integer({ min: 1, max: LAST }));

/** A deal's columns, with null for every card that was not dealt at one of these turns. */
const knownAt = (deal: number, turns: number[]) =>
  dealPosition(deal, FREECELL).columns.map((cards, column) =>
    cards.map((card, row) => (turns.includes(row * 8 + column) ? card : null)),
  );

test('the start of any deal below 2^31 is recognised in every game', () => {
  const property = fc.property(anyDeal, fc.constantFrom(...GAME_NAMES), (deal, game) => {
    expect(dealStartingWith(dealPosition(deal, makeRules(game)), makeRules(game))).toBe(deal);
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 100,
    examples: [-2, -1, 1, 32_000, 2 ** 17, 1_000_001, 7_776_669, LAST].map((deal) => [deal, 'freecell']),
  });
});

test('a later deal is recognised only when it is suggested', () => {
  const position = dealPosition(LAST + 5, FREECELL);
  expect(dealStartingWith(position, FREECELL)).toBeNull();
  expect(dealStartingWith(position, FREECELL, [7, LAST + 5])).toBe(LAST + 5);
});

test('a deal with its last two cards swapped is not that deal', () => {
  const position = structuredClone(dealPosition(617, FREECELL));
  const [, , third, fourth] = position.columns;
  [third[6], fourth[6]] = [fourth[6], third[6]];
  expect(dealStartingWith(position, FREECELL)).toBeNull();
});

test('a game under way is recognised by its buried cards, but does not start its deal', () => {
  const property = fc.property(anyDeal, (deal) => {
    const position = positionOf(carelessGame(deal, FREECELL, 12).game);
    expect(recogniseDeal(buriedCards(position.columns))).toBe(deal);
    expect(dealStartingWith(position, FREECELL)).toBeNull();
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

test('a dozen cards from anywhere in the first four rows give the deal', () => {
  const turns = fc.uniqueArray(fc.noBias(fc.nat(31)), { minLength: 12, maxLength: 12 });
  const property = fc.property(anyDeal, turns, (deal, known) => {
    expect(recogniseDeal(knownAt(deal, known))).toBe(deal);
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
});

test('the even columns alone give the deal, though none of their draws shows whether it is odd', () => {
  expect(recogniseDeal(knownAt(2_000_000_011, [1, 3, 5, 7, 9, 11, 13, 15]))).toBe(2_000_000_011);
});

test('seven cards name no deal, and five hint at one of the first million', () => {
  expect(recogniseDeal(knownAt(617, [0, 1, 2, 3, 4, 5, 6, 7]))).toBe(617);
  expect(recogniseDeal(knownAt(617, [0, 1, 2, 3, 4, 5, 6]))).toBeNull();
  expect(recogniseDeal(knownAt(999_617, [1, 2, 3, 4, 5]), { range: FIRST_MILLION })).toBe(999_617);
  expect(recogniseDeal(knownAt(999_617, [1, 2, 3, 4]), { range: FIRST_MILLION })).toBeNull();
});
