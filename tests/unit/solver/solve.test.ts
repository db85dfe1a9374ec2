import { describe, expect, test } from 'vitest';
import { dealPosition, UNWINNABLE_DEALS } from '../../../src/engine/deals.ts';
import { moveCount, newGame, playLine, stateOf } from '../../../src/engine/game.ts';
import { replayLine } from '../../../src/engine/line.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { solve } from '../../../src/solver/solve.ts';
import { midgame, RULE_SETS } from './positions.ts';

const solveDeal = (deal, options = {}, rules = FREECELL) => solve(rules, dealPosition(deal, rules), options);

describe('verdicts', () => {
  test.each([1941, 98714, 254076])('deal %i is won', (deal) => {
    const { verdict, moves } = solveDeal(deal);
    expect(verdict).toBe('winnable');
    expect(replayLine(FREECELL, dealPosition(deal, FREECELL), moves).value.won).toBe(true);
  });

  test.each([-1, -2, ...UNWINNABLE_DEALS])('deal %i is proved lost', (deal) => {
    expect(solveDeal(deal)).toMatchObject({ verdict: 'unwinnable', moves: [] });
  });

  test('a fifth cell wins deal 11982', () => {
    expect(solveDeal(11982, {}, makeRules('freecell', 5)).verdict).toBe('winnable');
  });

  test.each([1, 7, 100, 1000])('a budget of %i is spent exactly, and gives unknown', (budget) => {
    expect(solveDeal(11982, { budget })).toEqual({
      verdict: 'unknown',
      moves: [],
      moveCount: 0,
      positions: budget,
    });
  });

  test('a search that is stopped gives unknown', () => {
    expect(solveDeal(11982, { shouldStop: () => true }).verdict).toBe('unknown');
  });

  test.each([false, true])('a game that is already won needs no moves (short: %s)', (short) => {
    const won = {
      columns: [[], [], [], [], [], [], [], []],
      cells: [null, null, null, null],
      foundations: [13, 13, 13, 13],
    };
    expect(solve(FREECELL, won, { short })).toMatchObject({ verdict: 'winnable', moves: [], moveCount: 0 });
  });

  test('a whole deck in one column is no trouble', () => {
    const deck = Array.from({ length: 52 }, (_, card) => card);
    const stacked = (cards) => ({
      columns: [cards, [], [], [], [], [], [], []],
      cells: [null, null, null, null],
      foundations: [0, 0, 0, 0],
    });
    expect(solve(FREECELL, stacked(deck.toReversed()), { short: true })).toMatchObject({
      verdict: 'winnable',
      moveCount: 0,
    });
    expect(solve(FREECELL, stacked(deck), { short: true, effort: 20 }).verdict).toBe('winnable');
  });

  test('an answer does not depend on what was solved before', () => {
    const options = { short: true, effort: 20 };
    const first = solveDeal(617, options);
    solveDeal(11982);
    solveDeal(5, options, makeRules('eight-off'));
    expect(solveDeal(617, options)).toEqual(first);
  });
});

describe('short wins', () => {
  test('par for deals 1 to 20 averages under 35, at a quarter of the usual effort', () => {
    const pars = Array.from(
      { length: 20 },
      (_, index) => solveDeal(index + 1, { short: true, effort: 50 }).moveCount,
    );
    expect(pars.reduce((sum, par) => sum + par) / pars.length).toBeLessThan(35);
  });

  test('when stopped, the win found so far stands', () => {
    expect(solveDeal(1, { short: true, shouldStop: () => true }).moves).toEqual(solveDeal(1).moves);
  });

  test.each(RULE_SETS)(
    'in $game with $cells cells they are never longer, and play the same with autoplay',
    (rules) => {
      for (let seed = 1; seed <= 25; seed++) {
        const position = midgame(rules, seed);
        const plain = solve(rules, position, { budget: 20_000 });
        const short = solve(rules, position, { budget: 20_000, short: true, effort: 1 + (seed % 3) });
        expect(short.verdict).toBe(plain.verdict);
        expect(short.moveCount).toBeLessThanOrEqual(plain.moveCount);
        if (short.verdict !== 'winnable') continue;
        const game = playLine(newGame(rules, position), short.moves, true).value;
        expect([stateOf(game), moveCount(game)]).toEqual(['won', short.moveCount]);
      }
    },
  );
});
