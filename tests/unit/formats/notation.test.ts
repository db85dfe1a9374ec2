import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveCount, playedMoves, playLine, positionOf, restart, stateOf } from '../../../src/engine/game.ts';
import { moveName, parseMove } from '../../../src/engine/moves.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { playNotation, writeNotation } from '../../../src/formats/notation.ts';
import { boardGame, DEAL_1_SOLUTION, dealGame, linkAt, position, valueOf, WON } from '../../support/games.ts';
import { anyGame, SEEDED } from '../../support/any-game.ts';

const played = (game, text) => valueOf(playNotation(game, text)).turns.map(({ move }) => moveName(move));

describe('reading notation', () => {
  test.each([
    '4a 7b 74',
    '4A 7B 74',
    '4a7b74',
    '  4a,\t7b;\r\n74. ',
    '4-a 7>b 7→4',
    '4 a 7 b 7 4',
    '1. 4a 2. 7b 3. 74',
    '4a 7b # two cells\n74',
    '4ש 7נ 74',
    '４ａ 7b\u200e 74',
  ])('%j', (text) => {
    expect(played(dealGame(1), text)).toEqual(['6H-a', '8C-b', 'JH-4']);
  });

  test('people leave out the automatic moves', () => {
    const game = valueOf(playNotation(dealGame(1), DEAL_1_SOLUTION));
    expect([stateOf(game), moveCount(game)]).toEqual(['won', 39]);
  });

  test('fc-solve writes them all, with a count for a run into an empty column', () => {
    const won = linkAt(WON.freecell).game;
    const written = playedMoves(won).map(
      ({ from, to, count }) => `${from}${to}${count > 1 ? `v${count}` : ''}`,
    );
    const game = valueOf(playNotation(dealGame(1), written.join(' ')));
    expect(playedMoves(game)).toEqual(playedMoves(won));
  });

  const run = position('2C 2D 2H 2S 9C 8H 7S 6H | 3C KS | 3D QS 9S | 3H 7C', 'KC KD - -');

  test('a bare move to an empty column takes as much of the run as the cells allow', () => {
    expect(played(boardGame(run), '15')).toEqual(['8H-5']);
  });

  test('a count says otherwise', () => {
    expect(played(boardGame(run), '15v4')).toEqual(['9C-5']);
    expect(played(boardGame(run), '15v1')).toEqual(['6H-5']);
  });

  test('another count is tried when the moves that follow need it', () => {
    expect(played(boardGame(run), '15 13 54')).toEqual(['6H-5', '8H-3', '6H-4']);
  });

  test.each([
    ['4a 7b 12', 3, '12', 'does-not-fit'],
    ['4a 7a', 2, '7a', 'cell-full'],
    ['4a b1', 2, 'b1', 'empty-pile'],
    ['4a 7e', 2, '7e', 'no-such-cell'],
    ['h1', 1, 'h1', 'from-home'],
    ['12v9', 1, '12v9', 'too-few-cards'],
    ['4a 9z 74', 2, '9z', 'not-notation'],
    ['4a 12 zz', 2, '12', 'does-not-fit'],
    [`${DEAL_1_SOLUTION} 1a`, 40, '1a', 'game-won'],
  ])('%j goes wrong at move %d', (text, number, wrong, code) => {
    expect(playNotation(dealGame(1), text).error).toMatchObject({ number, text: wrong, reason: { code } });
  });

  test('nothing at all, and less than a win when one is needed, are named as such', () => {
    expect(playNotation(dealGame(1), ' \n').error).toEqual({ code: 'no-written-moves' });
    expect(playNotation(dealGame(1), '4a 7b', { mustWin: true }).error).toEqual({
      code: 'not-a-win',
      moves: 2,
    });
  });

  test('text with endless readings is given up on', () => {
    const text = `${'15 51 '.repeat(300)} 23`;
    expect(playNotation(boardGame(run), text).error).toMatchObject({ number: 601, text: '23' });
  });
});

describe('writing notation', () => {
  test('leaves out what autoplay does', () => {
    const { game } = linkAt(WON.freecell);
    expect(writeNotation(FREECELL, game.start, playedMoves(game)).join(' ')).toBe(DEAL_1_SOLUTION);
  });

  test('gives the count into an empty column whenever there is a choice', () => {
    const start = position('2C 2D 2H 2S 7S 6H | 3C KS');
    const write = (move) => writeNotation(FREECELL, start, [parseMove(move)]);
    expect([write('6H-5'), write('7S-5'), write('KS-5')]).toEqual([['15v1'], ['15v2'], ['25']]);
  });

  test('reads back as the same game', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        fc.pre(game.cursor > 0);
        const written = writeNotation(game.rules, game.start, playedMoves(game)).join(' ');
        const withAutoplay = valueOf(playLine(restart(game), playedMoves(game), true));
        expect(positionOf(valueOf(playNotation(restart(game), written)))).toEqual(positionOf(withAutoplay));
      }),
      SEEDED,
    );
  });
});
