import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { applyMove, checkMove } from '../../../src/engine/moves.ts';
import { runLength } from '../../../src/engine/position.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { board } from '../../../src/solver/board.ts';
import { exhaust } from '../../../src/solver/exhaustive.ts';
import { makeScoring, useScoring } from '../../../src/solver/scoring.ts';
import { KINGS_MASK, PACKED_WORDS, packBoard, prepareKeys, unpackBoard } from '../../../src/solver/twins.ts';
import { WEIGHTS } from '../../../src/solver/weights.ts';
import { surveyedDeals, surveyLine } from '../../../src/survey/results.ts';

const ALL_PAIRS = ~0;

/** Every position along the par lines of some deals, with the deal's keys prepared. */
function* positions(pairs) {
  for (let deal = 1; deal <= 20; deal++) {
    let position = dealPosition(deal, FREECELL);
    board.loadBoard(FREECELL, position);
    prepareKeys(pairs);
    for (const move of surveyLine(deal, FREECELL)) {
      position = applyMove(position, checkMove(FREECELL, position, move).value);
      yield position;
    }
  }
}

function keyOf(position) {
  const words = new Int32Array(PACKED_WORDS);
  board.loadBoard(FREECELL, position);
  packBoard(words);
  return words;
}

const sharedKey = (position) => keyOf(position).map((word, at) => (at === 4 ? word & KINGS_MASK : word));

/** One card of each pair above the aces of which both are in a cell, or in a run with no misfit under or on it. */
function looseTwins({ columns, cells }) {
  const inRuns = columns.flatMap((column) => {
    const run = runLength(FREECELL, column);
    return run === column.length ? column : column.slice(column.length - run + 1);
  });
  const loose = [...inRuns, ...cells.filter((card) => card !== null)];
  return loose.filter((card) => card >= 4 && card < (card ^ 3) && loose.includes(card ^ 3));
}

function swapped(position, card) {
  const swap = (other) => (other === card || other === (card ^ 3) ? other ^ 3 : other);
  return {
    ...position,
    columns: position.columns.map((column) => column.map(swap)),
    cells: position.cells.map(swap),
  };
}

test.each([0, ALL_PAIRS])('a packed key gives back the very position (merged pairs: %i)', (pairs) => {
  for (const position of positions(pairs)) {
    const words = keyOf(position);
    const exact = [...board.key];
    unpackBoard(words, 0);
    expect([...board.key]).toEqual(exact);
  }
});

test('swapping loose twins keeps the key, and unpacking can swap them', () => {
  let swaps = 0;
  for (const position of positions(ALL_PAIRS)) {
    for (const card of looseTwins(position)) {
      expect(sharedKey(swapped(position, card))).toEqual(sharedKey(position));
      unpackBoard(keyOf(position), 0, card);
      const unpacked = [...board.key];
      board.loadBoard(FREECELL, swapped(position, card));
      expect(unpacked).toEqual([...board.key]);
      swaps++;
    }
  }
  expect(swaps).toBeGreaterThan(1000);
});

test('twins that are not both loose are never swapped', () => {
  for (const position of positions(ALL_PAIRS)) {
    const words = keyOf(position);
    const loose = looseTwins(position).flatMap((card) => [card, card ^ 3]);
    // Without its swap bits, a key holds the standard form itself.
    unpackBoard(words.with(4, words[4] & KINGS_MASK), 0);
    const supportOf = (card) => Math.min(board.under[card], board.BASE);
    const standard = Array.from({ length: 52 }, (_, card) => supportOf(card));
    board.loadBoard(FREECELL, position);
    const moved = standard.flatMap((support, card) => (support === supportOf(card) ? [] : [card]));
    expect(moved.filter((card) => !loose.includes(card) && !loose.includes(supportOf(card)))).toEqual([]);
  }
});

// The survey's wins are replayed by the engine, so they owe nothing to the pruning. Raise the count for a longer run.
const DEALS = Number(process.env.SOUNDNESS_SEEDS ?? 150);

test('the long search finds every win with the fewest cells', () => {
  useScoring(makeScoring(WEIGHTS.exhaustive));
  for (const { deal, fewestCells } of surveyedDeals().slice(0, DEALS)) {
    const rules = makeRules('freecell', fewestCells);
    board.loadBoard(rules, dealPosition(deal, rules));
    expect(exhaust(5_000_000, () => false).verdict, `deal ${deal}`).toBe('winnable');
  }
});
