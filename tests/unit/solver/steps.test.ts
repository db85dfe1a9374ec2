import { describe, expect, test } from 'vitest';
import { replayLine } from '../../../src/engine/line.ts';
import { applyMove, legalMoves } from '../../../src/engine/moves.ts';
import { isCell, isColumn } from '../../../src/engine/piles.ts';
import { cardsIn } from '../../../src/engine/position.ts';
import { board } from '../../../src/solver/board.ts';
import { toMoves } from '../../../src/solver/line.ts';
import { ALL_STEPS, listSteps, steps } from '../../../src/solver/list-steps.ts';
import { appendTrail, BUILD_AND_FILL, countMoves, FREE_MOVES, playStep } from '../../../src/solver/steps.ts';
import { autoplayed, endgame, midgame, RULE_SETS, shapeOf } from './positions.ts';

function samples(rules) {
  return Array.from({ length: 60 }, (_, index) => [
    midgame(rules, index + 1),
    endgame(rules, index + 1, 7, 6 + (index % 3)),
  ])
    .flat()
    .map((position) => autoplayed(rules, position));
}

function keyOf(rules, position) {
  board.loadBoard(rules, position);
  return [...board.key];
}

/** Each step from a position, with the solver's key after it and the engine's replay of its card movements. */
function playEveryStep(rules, position, automatic) {
  board.loadBoard(rules, position);
  return [...steps.subarray(0, listSteps(FREE_MOVES, ALL_STEPS))].map((step) => {
    const line = [];
    board.loadBoard(rules, position);
    const cost = countMoves(step);
    playStep(step, automatic);
    appendTrail(line);
    return {
      cost,
      key: [...board.key],
      replayed: replayLine(rules, position, toMoves(rules, position, line)),
    };
  });
}

describe.each(RULE_SETS)('$game with $cells cells', (rules) => {
  test.each([FREE_MOVES, BUILD_AND_FILL])(
    'every step is legal, and ends where the engine ends (automatic moves: %i)',
    (automatic) => {
      const played = samples(rules).flatMap((position) => playEveryStep(rules, position, automatic));
      expect(played.length).toBeGreaterThan(100);
      for (const { cost, key, replayed } of played) {
        expect(replayed.error).toBeUndefined();
        expect(keyOf(rules, replayed.value.position)).toEqual(key);
        if (automatic === FREE_MOVES) expect(cost).toBe(replayed.value.moveCount);
      }
    },
  );

  test('every move of the engine is a step, but for those into a cell and those that only rename a column', () => {
    let checked = 0;
    for (const position of samples(rules)) {
      const reached = playEveryStep(rules, position, FREE_MOVES).map(({ replayed }) =>
        shapeOf(replayed.value.position),
      );
      for (const move of legalMoves(rules, position)) {
        const renames =
          isColumn(move.from) &&
          cardsIn(position, move.from)[0] === move.card &&
          isColumn(move.to) &&
          cardsIn(position, move.to).length === 0;
        if (isCell(move.to) || renames) continue;
        expect(reached).toContain(shapeOf(autoplayed(rules, applyMove(position, move))));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(50);
  });

  test('a key holds the whole position', () => {
    for (const position of samples(rules)) {
      const key = Int32Array.from(keyOf(rules, position));
      const supports = () =>
        [...board.under.subarray(0, 52)].map((support) =>
          support < board.CELL_SUPPORT ? Math.min(support, board.BASE) : support,
        );
      const before = supports();
      board.loadKey(key, board.under.slice());
      expect(supports()).toEqual(before);
    }
  });
});
