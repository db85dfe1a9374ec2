import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goTo, moveCount, positionOf, stateOf, undo } from '../../../src/engine/game.ts';
import { boardLink, linkQuery, openingOf, readLink, sharedPosition } from '../../../src/formats/game-link.ts';
import { afterMoves, dealGame, linkAt, position, WON } from '../../support/games.ts';
import { anyGame, SEEDED } from '../../support/any-game.ts';

const errorOf = (query) => readLink(new URLSearchParams(query)).error;

describe('released links, which may never change', () => {
  test.each([
    [WON.freecell, 39],
    [WON.bakers, 20],
    [WON['eight-off'], 26],
  ])('%s is a win', (query, moves) => {
    const link = linkAt(query);
    expect([stateOf(link.game), moveCount(link.game), link.damaged]).toEqual(['won', moves, false]);
    expect(linkQuery(link)).toBe(query);
  });

  test.each([
    ['automatic moves', 'deal=1&moves=Wacbq4NcCzGz', afterMoves(dealGame(1), '6H-a 8C-b JH-4 4D-c')],
    [
      'none, with autoplay off',
      'deal=1&moves=Wacbq4Nc',
      afterMoves(dealGame(1), '6H-a 8C-b JH-4 4D-c', false),
    ],
    ['a move to redo', 'deal=1&moves=Wacb&at=1', undo(afterMoves(dealGame(1), '6H-a 8C-b'))],
  ])('with %s', (_, query, game) => {
    expect(linkAt(query)).toEqual({ deal: 1, game, damaged: false });
    expect(linkQuery({ deal: 1, game })).toBe(query);
  });

  test('with other rules', () => {
    expect(linkAt('deal=-2&game=bakers&cells=0').game.rules).toMatchObject({ game: 'bakers', cells: 0 });
  });

  test('with a board of its own', () => {
    const query = 'board=1vw23s4567x890z&moves=wa';
    const { deal, game } = linkAt(query);
    expect([deal, game.start]).toEqual([null, position('QS KC | | QC | | | | KD', '- KS - -')]);
    expect(positionOf(game)).toEqual(position('QS | | QC | | | | KD', 'KC KS - -'));
    expect(linkQuery({ deal, game })).toBe(query);
  });
});

describe('a damaged link', () => {
  test.each([
    ['cut inside a move', 'Wacbq', 2],
    ['with an illegal move', 'WacaQ4', 1],
    ['with punctuation after it', 'Wacb).', 2],
    ['in capitals', 'WACBQ4', 0],
    ['with an automatic move that autoplay would not make', 'Wacz', 1],
    ['that starts with an automatic move', 'Cz', 0],
    ['of a later version', '2Wacb', 0],
    ['with a cursor past its end', 'Wacb&at=3', 2],
    ['with a cursor that is no number', 'Wacb&at=-1', 2],
  ])('%s shows what is valid', (_, moves, valid) => {
    const { game, damaged } = linkAt(`deal=1&moves=${moves}`);
    expect([game.cursor, damaged]).toEqual([valid, true]);
  });

  test.each([
    ['', 'no-deal'],
    ['deal=+&cells=2', 'no-deal'],
    ['deal=0', 'bad-deal'],
    ['deal=1&game=spider', 'bad-game'],
    ['deal=1&cells=9', 'bad-cells'],
    ['board=1vw23s45', 'bad-board'],
    ['board=1zz2345678', 'bad-board'],
    ['board=1v2345678', 'bad-board'],
    ['board=12345678900z&cells=2', 'bad-board'],
    [`deal=1&moves=${'WaWb'.repeat(1000)}Wa`, 'link-too-long'],
  ])('%# is refused', (query, code) => {
    expect(errorOf(query).code).toBe(code);
  });
});

describe('any game', () => {
  test('comes back whole from its link, which is letters and digits', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(60), ({ deal, game }, cursor) => {
        const link = { deal, game: goTo(game, cursor) };
        expect(linkAt(linkQuery(link))).toEqual({ ...link, damaged: false });
        expect(new URLSearchParams(linkQuery(link)).get('moves') ?? '').toMatch(/^[A-Za-z0-9]*$/);
      }),
      SEEDED,
    );
  });

  test('has a link for the position alone', () => {
    fc.assert(
      fc.property(anyGame, ({ game }) => {
        const link = boardLink(positionOf(game), game.rules);
        expect(linkAt(linkQuery(link)).game).toEqual(link.game);
      }),
      SEEDED,
    );
  });

  test('is shared without what was undone, and is canonical without its moves', () => {
    const link = linkAt('deal=1&cells=3&moves=Wacb&at=1');
    expect(linkQuery(sharedPosition(link))).toBe('deal=1&cells=3&moves=Wa');
    expect(linkQuery(openingOf(link))).toBe('deal=1&cells=3');
  });
});
