import { describe, expect, test } from 'vitest';
import { playedMoves } from '../../../../src/engine/game.ts';
import { moveName } from '../../../../src/engine/moves.ts';
import { applyIntents } from '../../../../src/features/board/apply.ts';
import { parseAction } from '../../../../src/formats/actions.ts';
import { afterMoves, dealGame, valueOf } from '../../../support/games.ts';

const parse = (body) => parseAction(new URLSearchParams(body));

function post(game, body, autoplay = 'safe') {
  const applied = applyIntents(game, valueOf(parse(body)).intents, {
    autoplay,
    burst: body.startsWith('burst'),
  });
  return [playedMoves(applied.game).map(moveName).join(' '), applied.refusal?.code];
}

describe('a posted form', () => {
  test.each([
    ['card=6H&to=a', '6H-a'],
    ['card=+6h+&to=A', '6H-a'],
    ['card=10c&to=b', 'TC-b'],
    ['card=6H&to=best', '6H-a'],
    ['type=4a+7b', '6H-a 8C-b'],
    ['burst=6H-a+7-b+JH-best+undo+redo', '6H-a 8C-b JH-4'],
    ['burst=6H-a+restart', ''],
  ])('%s plays %j', (body, moves) => {
    expect(post(dealGame(1), body)).toEqual([moves, undefined]);
  });

  test.each([
    ['', 'no-action'],
    ['to=a', 'no-card'],
    ['card=6H', 'no-destination'],
    ['card=6X&to=a', 'bad-card'],
    ['card=4&to=a', 'bad-card'],
    ['card=6H&to=9', 'bad-pile'],
    ['do=cheat', 'bad-control'],
    ['burst=6H-a+oops', 'no-destination'],
  ])('%j is %s', (body, code) => {
    expect(parse(body).error.code).toBe(code);
  });

  test('a control outranks a card that was left selected', () => {
    expect(parse('card=6H&do=hint').value).toEqual({ kind: 'ask', question: 'hint' });
    expect(parse('card=6H&do=new').value).toEqual({ kind: 'new' });
  });

  test('typed moves are played all or none, and obey the autoplay setting', () => {
    expect(post(dealGame(1), 'type=4a+7a')).toEqual(['', 'bad-written-move']);
    expect(post(dealGame(1), 'type=4a+7b+74+7c', 'off')).toEqual(['6H-a 8C-b JH-4 4D-c', undefined]);
    expect(post(dealGame(1), 'type=4a+7b+74+7c', 'safe')).toEqual([
      '6H-a 8C-b JH-4 4D-c AH-h 2H-h',
      undefined,
    ]);
  });

  test.each([
    ['JD', 'buried'],
    ['6S', 'no-move'],
    ['AH', 'already-home'],
  ])('the best move of %s is refused as %s', (card, code) => {
    const cellsFull = afterMoves(dealGame(1), '6H-a 8C-b JH-4 4D-c 9C-d');
    expect(post(cellsFull, `card=${card}&to=best`)[1]).toBe(code);
  });
});

describe('a burst', () => {
  test('may hold any number of undos, but only so many moves', () => {
    expect(parse(`burst=${'undo+'.repeat(2000)}redo`).ok).toBe(true);
    expect(parse(`burst=${'6H-a+undo+'.repeat(201)}`).error).toEqual({ code: 'burst-too-long', limit: 200 });
  });

  test('stops at the first illegal move, and keeps those before it', () => {
    expect(post(dealGame(1), 'burst=6H-a+8C-a+6S-b')).toEqual(['6H-a', 'cell-full']);
  });

  test('passes over a card that autoplay took, which a single move does not', () => {
    const taken = '6H-a 8C-b JH-4 4D-c AH-h 2H-h';
    expect(post(dealGame(1), 'burst=6H-a+8C-b+JH-4+4D-c+AH-h+8D-2')).toEqual([`${taken} 8D-2`, undefined]);
    const game = afterMoves(dealGame(1), '6H-a 8C-b JH-4 4D-c');
    expect(post(game, 'card=AH&to=h')).toEqual([taken, 'already-home']);
  });
});
