import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  goTo,
  lastTurn,
  playedMoves,
  playLine,
  positionOf,
  withoutRedo,
} from '../../../../src/engine/game.ts';
import { moveName } from '../../../../src/engine/moves.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { applyIntents } from '../../../../src/features/board/apply.ts';
import { applyGesture, sendHarmlessHome } from '../../../../src/features/board/intents.ts';
import { parseAction } from '../../../../src/formats/actions.ts';
import { linkQuery } from '../../../../src/formats/game-link.ts';
import { solve } from '../../../../src/solver/solve.ts';
import { surveyLine } from '../../../../src/survey/results.ts';
import { boardGame, dealGame, linkAt, position, valueOf } from '../../../support/games.ts';

const gesture = (word) => valueOf(parseAction(new URLSearchParams({ burst: word }))).intents[0];
const after = (game, words, autoplay = 'safe') =>
  words.split(' ').reduce((before, word) => valueOf(applyGesture(before, gesture(word), autoplay)), game);
const throughLink = (game) => linkAt(linkQuery({ deal: null, game })).game;

describe('a restart', () => {
  const game = after(dealGame(1), '6H-a 8C-b JH-4 undo');

  test('is taken back whole by one undo, from its link too', () => {
    const restarted = after(game, 'restart');
    expect(linkQuery({ deal: 1, game: restarted })).toBe('deal=1&moves=Wacbq4&at=0&undo=2');
    expect(after(throughLink(restarted), 'restart undo')).toEqual(game);
  });

  test('is forgotten at the next step', () => {
    expect(after(game, 'restart redo undo undo').cursor).toBe(0);
    expect(after(game, 'restart 6S-a undo undo').cursor).toBe(0);
  });

  test.each(['at=1&undo=2', 'at=0&undo=9', 'at=0&undo=x'])('is not read into %s', (rest) => {
    expect(linkAt(`deal=1&moves=Wacb&${rest}`).game.restartedAt).toBeUndefined();
  });
});

test('the best move, asked for again and again, takes a card to each of its places', () => {
  let game = boardGame(position('KS 2S 3D | 4S | 4C | | KH 3C 3S 3H'));
  const visited = Array.from({ length: 5 }, () => lastTurn((game = after(game, '3D-best', 'off'))).move.to);
  expect(visited.join('')).toBe('23a4h');
});

test('a card with two places goes back and forth, rather than nowhere', () => {
  const game = boardGame(position('4S 3D | 4C | 2D | 2H | 2S | 2C | AD | AH', 'KS KH KD KC'));
  expect(playedMoves(after(game, '3D-best 3D-best 3D-best', 'off')).map(({ to }) => to)).toEqual([
    '2',
    '1',
    '2',
  ]);
});

describe('full autoplay', () => {
  // The red twos are not home, so only Raymond's rule lets the three of clubs go.
  const start = boardGame(position('2D KD | 2H KH | 3C KS | 4C 2S QS'));

  test('sends home what safe autoplay leaves, and counts it as the player would have been counted', () => {
    expect(playedMoves(after(start, 'KS-a')).map(moveName)).toEqual(['KS-a']);
    expect(after(start, 'KS-a', 'full')).toEqual(after(start, 'KS-a 3C-h'));
  });

  test('is undone and redone together with the move that led to it', () => {
    const played = after(start, 'KS-a', 'full');
    expect(after(played, 'undo', 'full').cursor).toBe(0);
    expect(after(played, 'undo redo', 'full')).toEqual(played);
  });

  test('never loses a game that could be won, and its links read the same for everyone', () => {
    let sent = 0;
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1000 }),
        fc.double({ min: 0.1, max: 0.95, noNaN: true }),
        (deal, share) => {
          const won = valueOf(playLine(dealGame(deal), surveyLine(deal, FREECELL), true));
          const before = withoutRedo(goTo(won, Math.ceil(won.cursor * share)));
          const full = sendHarmlessHome(before, 'full');
          sent += full.cursor - before.cursor;
          expect(throughLink(full)).toEqual(full);
          expect(solve(FREECELL, positionOf(full), {}).verdict).toBe('winnable');
        },
      ),
      { seed: 1, numRuns: 300 },
    );
    expect(sent).toBeGreaterThan(20);
  });
});

test.each([
  ['JH-4', 2, false],
  ['undo redo', 2, true],
  ['undo 6S-b', 1, true],
  ['restart 6H-a 8C-b', 0, true],
])('after %s on a link of two moves, %i are inherited', (burst, inherited, undone) => {
  const intents = burst.split(' ').map(gesture);
  const applied = applyIntents(linkAt('deal=1&moves=Wacb').game, intents, { autoplay: 'safe', burst: true });
  expect(applied).toMatchObject({ inherited, undone });
});
