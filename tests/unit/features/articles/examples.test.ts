import { describe, expect, test } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { carryLimits, countEmptyColumns, countFreeCells } from '../../../../src/engine/carry.ts';
import { dealPosition, shuffleDraws } from '../../../../src/engine/deals.ts';
import { playLine, positionOf, stateOf } from '../../../../src/engine/game.ts';
import { checkMove, legalMoves, moveName, parseMove } from '../../../../src/engine/moves.ts';
import { cardsIn, pileOf } from '../../../../src/engine/position.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { EXAMPLES } from '../../../../src/features/articles/example-list.ts';
import { cardNamed, exampleOf, lineOf } from '../../../../src/features/articles/examples.ts';
import { carryFrames, moveExcerpt } from '../../../../src/features/articles/excerpts.ts';
import { linkQuery, readLink } from '../../../../src/formats/game-link.ts';
import { solve } from '../../../../src/solver/solve.ts';

const withLine = (claim) => Object.keys(EXAMPLES).filter((name) => EXAMPLES[name].lines?.[claim]);
const gameAfter = (name, claim) => lineOf(name, claim).end.game;
const after = (name, claim) => positionOf(gameAfter(name, claim));
const verdictOf = (game) => solve(game.rules, positionOf(game)).verdict;
const isHome = (position, name) => pileOf(position, cardNamed(name)) === 'h';
const allows = (position, move) => checkMove(FREECELL, position, parseMove(move)).ok;

function cardsOn(position, name) {
  const column = cardsIn(position, pileOf(position, cardNamed(name)));
  return column.length - 1 - column.indexOf(cardNamed(name));
}

test.each(Object.keys(EXAMPLES))('the link of %s opens the position that is drawn', (name) => {
  const { link, position } = exampleOf(name);
  const read = readLink(new URLSearchParams(linkQuery(link)));
  expect(positionOf(read.value.game)).toEqual(position);
});

describe('strategy', () => {
  test('every topic has a good and a bad move', () => {
    expect(withLine('wins')).toEqual(['digging', 'last-cell', 'spare-column', 'trap', 'too-soon']);
    expect(withLine('loses')).toEqual(withLine('wins'));
  });

  test.each(withLine('wins'))('the solver confirms both lines of %s', (name) => {
    expect(verdictOf(gameAfter(name, 'wins'))).toBe('winnable');
    expect(verdictOf(gameAfter(name, 'loses'))).toBe('unwinnable');
  });

  test('digging: two cards for one cell, or one card for four', () => {
    const [good, bad] = [after('digging', 'wins'), after('digging', 'loses')];
    expect([isHome(good, 'AH'), isHome(good, '2H'), countFreeCells(good)]).toEqual([true, true, 3]);
    expect([bad.foundations, countFreeCells(bad)]).toEqual([[1, 0, 0, 0], 0]);
    expect(legalMoves(FREECELL, bad).filter(({ card }) => bad.cells.includes(card))).toEqual([]);
  });

  test('last cell: the run borrows it, and filling it leaves no move', () => {
    expect(cardsOn(exampleOf('last-cell').position, 'AD')).toBe(1);
    const good = after('last-cell', 'wins');
    expect(countFreeCells(good)).toBe(1);
    expect(allows(good, `QH-${pileOf(good, cardNamed('KC'))}`)).toBe(true);
    expect(isHome(after('last-cell', 'loses'), 'AD')).toBe(true);
    expect(stateOf(gameAfter('last-cell', 'loses'))).toBe('stuck');
  });

  test('empty column: a cell is won back, or nothing can be carried', () => {
    const good = after('spare-column', 'wins');
    expect([countFreeCells(good), countEmptyColumns(good)]).toEqual([1, 1]);
    expect(carryLimits(FREECELL, after('spare-column', 'loses')).ontoCard).toBe(1);
  });

  test('trap: the ace leaves an empty column, or lies under more than can be carried', () => {
    const [good, bad] = [after('trap', 'wins'), after('trap', 'loses')];
    expect([isHome(good, 'AH'), countEmptyColumns(good)]).toEqual([true, 1]);
    expect([cardsOn(bad, 'AH'), carryLimits(FREECELL, bad).ontoCard]).toEqual([3, 2]);
  });

  test('too soon: the two needs the three', () => {
    const [good, bad] = [after('too-soon', 'wins'), after('too-soon', 'loses')];
    expect(good.cells).toContain(cardNamed('4S'));
    expect(allows(good, `4S-${pileOf(good, cardNamed('5H'))}`)).toBe(true);
    expect(cardsOn(bad, '3S')).toBeGreaterThan(0);
    expect(legalMoves(FREECELL, bad).map(({ card }) => cardName(card))).not.toContain('2H');
  });
});

describe('rules', () => {
  test('each illegal move is refused for the reason that its caption gives', () => {
    const reasons = withLine('illegal').map((name) => {
      const { link, position } = exampleOf(name);
      return [name, checkMove(link.game.rules, position, lineOf(name, 'illegal').moves[0]).error.code];
    });
    expect(Object.fromEntries(reasons)).toEqual({
      bakers: 'does-not-fit',
      cell: 'cell-full',
      column: 'does-not-fit',
      'cramped-run': 'run-too-long',
      'empty-column': 'run-too-long',
      home: 'not-next-home',
    });
  });

  test.each(withLine('legal'))('the legal move of %s can be played', (name) => {
    expect(playLine(exampleOf(name).link.game, lineOf(name, 'legal').moves, false).ok).toBe(true);
  });

  test('five careless moves leave deal 1 stuck', () => {
    const { link } = exampleOf('stuck');
    expect([link.game.cursor, stateOf(link.game)]).toEqual([5, 'stuck']);
  });

  test('an excerpt shows the cells, the spare column, the run and its destination', () => {
    const { groups, moving } = moveExcerpt(exampleOf('long-run').position, parseMove('6D-3'));
    expect(groups.map((piles) => piles.map(({ label }) => label).join(''))).toEqual(['abcd', '7', '4', '3']);
    expect(moving.map(cardName)).toEqual(['6D', '5S', '4D', '3S']);
  });
});

test.each([
  ['run', '8D-a 9C-b TD-2 9C-2 8D-2'],
  ['long-run', '3S-d 4D-7 3S-7 5S-d 6D-3 5S-3 3S-d 4D-3 3S-3'],
])('the %s is carried card by card', (name, steps) => {
  const frames = carryFrames(FREECELL, exampleOf(name).position, lineOf(name, 'legal').moves[0]);
  expect(frames.flatMap(({ step }) => (step ? moveName(step) : [])).join(' ')).toBe(steps);
});

describe('deals', () => {
  const aceDepths = (name) => ['AC', 'AD', 'AH', 'AS'].map((ace) => cardsOn(exampleOf(name).position, ace));
  const verdict = (deal, cells) => {
    const rules = makeRules('freecell', cells);
    return solve(rules, dealPosition(deal, rules)).verdict;
  };

  test('the shuffle of deal 1 draws 41, and the marked cards are its top row', () => {
    expect(shuffleDraws(1)()).toBe(41);
    const { position, marked } = exampleOf('first-row');
    expect(position.columns.map(([first]) => first)).toEqual(marked);
  });

  test('the aces lie as deep as the captions say', () => {
    expect(aceDepths('11982').sort()).toEqual([4, 6, 6, 6]);
    expect(aceDepths('minus-one')).toEqual([6, 6, 6, 6]);
  });

  test.each([
    [11982, 4, 'unwinnable'],
    [11982, 5, 'winnable'],
    [-1, 4, 'unwinnable'],
    [-2, 4, 'unwinnable'],
    [254076, 4, 'winnable'],
  ])('deal %i with %i cells is %s', (deal, cells, expected) => {
    expect(verdict(deal, cells)).toBe(expected);
  });
});
