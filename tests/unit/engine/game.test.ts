import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSafeHome } from '../../../src/engine/autoplay.ts';
import { DECK, parseCard } from '../../../src/engine/cards.ts';
import { applyMove, checkMove, legalMoves, moveName, parseMove } from '../../../src/engine/moves.ts';
import { isHome } from '../../../src/engine/position.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { expandMove } from '../../../src/engine/supermove.ts';
import { afterMoves, boardGame, dealGame, NEARLY_STUCK, position, valueOf } from '../../support/games.ts';
import { anyGame, SEEDED } from '../../support/any-game.ts';
import * as engine from '../../../src/engine/game.ts';

const { lastTurn, moveCount, play, playLine, positionOf, redo, restart, stateOf, undo } = engine;

describe('autoplay', () => {
  test.each([
    ['an ace', '3H 3D AS', 'AS', true],
    ['a two, whatever else is home', 'AH AD 2S', '2S', true],
    ['a card once both lower cards of the other colour are home', '3C 5H 5D 5S', '5S', true],
    ['no card while one of those is out', '5C 4H 5D 5S', '5S', false],
    ['no card out of its turn', '4S 5S', '5S', false],
  ])('takes %s', (_, column, card, safe) => {
    expect(isSafeHome(FREECELL, position(column), parseCard(card))).toBe(safe);
  });

  test('takes any card when building by suit', () => {
    expect(isSafeHome(makeRules('bakers'), position('AH AD 9S'), parseCard('9S'))).toBe(true);
  });

  const before = afterMoves(dealGame(1), '6H-a 8C-b JH-4');
  const after = afterMoves(before, '4D-c');

  test('belongs to the move that set it off, and is not counted', () => {
    expect(lastTurn(after).automatic.map(moveName)).toEqual(['AH-h', '2H-h']);
    expect(moveCount(after)).toBe(4);
    expect(positionOf(undo(after))).toEqual(positionOf(before));
  });

  test('can be off, and a safe move home by hand is free too', () => {
    const byHand = afterMoves(before, '4D-c AH-h 2H-h', false);
    expect(positionOf(byHand)).toEqual(positionOf(after));
    expect(moveCount(byHand)).toBe(4);
  });

  test('waits for the first move', () => {
    const start = position('KS 2S AS | 3S 5S | 4S 6S 7S 8S 9S TS JS QS');
    expect(positionOf(boardGame(start))).toBe(start);
    expect(stateOf(afterMoves(boardGame(start), '5S-a'))).toBe('playing');
    expect(positionOf(afterMoves(boardGame(start), '5S-a')).foundations[3]).toBe(3);
  });
});

describe('history', () => {
  const game = afterMoves(dealGame(1), '6H-a 8C-b JH-4');

  test('stops at both ends', () => {
    expect(undo(dealGame(1)).cursor).toBe(0);
    expect(redo(game).cursor).toBe(3);
  });

  test('a restart can be redone, and a new move drops what was undone', () => {
    expect(positionOf(redo(redo(redo(restart(game)))))).toEqual(positionOf(game));
    expect(afterMoves(undo(undo(game)), '6S-d').turns.map(({ move }) => moveName(move))).toEqual([
      '6H-a',
      '6S-d',
    ]);
  });

  test('ends at 2,000 card movements', () => {
    const shuffles = Array.from({ length: 2000 }, (_, index) => parseMove(index % 2 ? '6H-b' : '6H-a'));
    const longest = valueOf(playLine(dealGame(1), shuffles, true));
    expect(play(longest, parseMove('6H-c'), true).error).toEqual({ code: 'game-too-long', limit: 2000 });
    expect(play(undo(longest), parseMove('6H-c'), true).ok).toBe(true);
  });
});

describe('the state', () => {
  test('is stuck only with no legal move at all', () => {
    const game = boardGame(NEARLY_STUCK);
    expect(stateOf(game)).toBe('playing');
    expect(stateOf(afterMoves(game, 'KS-d'))).toBe('stuck');
  });

  test('is won with every card home, and then nothing moves', () => {
    const won = afterMoves(boardGame(position('QS KS')), 'KS-a');
    expect(stateOf(won)).toBe('won');
    expect(play(won, parseMove('KS-1'), true).error.code).toBe('game-won');
  });
});

describe('in any game', () => {
  test('there are always 52 distinct cards', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        for (const table of [game.start, ...game.turns.map(({ after }) => after)]) {
          const found = [
            ...table.columns.flat(),
            ...table.cells,
            ...DECK.filter((card) => isHome(table, card)),
          ];
          expect(found.filter((card) => card !== null).sort((a, b) => a - b)).toEqual(DECK);
        }
      }),
      SEEDED,
    );
  });

  test('undo restores the position and the count, and redo plays the move again', () => {
    fc.assert(
      fc.property(anyGame, fc.boolean(), ({ game }, autoplay) => {
        for (const move of legalMoves(game.rules, positionOf(game))) {
          const after = valueOf(play(game, move, autoplay));
          expect([positionOf(undo(after)), moveCount(undo(after))]).toEqual([
            positionOf(game),
            moveCount(game),
          ]);
          expect(positionOf(redo(undo(after)))).toBe(positionOf(after));
        }
      }),
      SEEDED,
    );
  });

  test('a run can be carried card by card', () => {
    fc.assert(
      fc.property(anyGame, ({ game: { rules, start, turns } }) => {
        turns.forEach(({ move }, index) => {
          const before = turns[index - 1]?.after ?? start;
          const step = (table, single) =>
            applyMove(table, { ...valueOf(checkMove(rules, table, single)), count: 1 });
          expect(expandMove(rules, before, move).reduce(step, before)).toEqual(applyMove(before, move));
        });
      }),
      SEEDED,
    );
  });
});
