import { expect, test } from 'vitest';
import { advance, attemptAt, LONGEST_LINE } from '../../../../src/features/records/attempt.ts';

const ONE = { deal: 1, game: 'freecell', cells: 4 };
const TWO = { ...ONE, deal: 2 };

/** Each request is `before>after`, with `<` for undo, `+` for redo, and `!` after a win. A letter is a move. */
function played(requests, { opening = ONE, attempts = [], coached = false } = {}) {
  return requests.split(' ').reduce((before, request) => {
    const [, from, sign, after, won] = /^(\w*)([<>+])(\w*)(!?)$/.exec(request);
    const change = {
      isMove: sign === '>',
      undone: sign === '<',
      before: sign === '>' ? from : after,
      after,
      moveCount: after.length,
      won: won === '!',
    };
    return advance(before, opening, change, { now: 5, newId: () => `id${before.length}`, coached });
  }, attempts);
}

const summary = (attempts) => attempts.map(({ deal, result, help }) => `${deal} ${result} ${help}`);

test.each([
  ['a move from the opening starts an attempt', '>a', ['1 playing none']],
  ['a straight win is clean', '>a a>ab ab>abc!', ['1 won none']],
  ['undo is help', '>a a>ab ab<a a>ac!', ['1 won undo']],
  ['undo is help even when redone', '>a a>ab ab<a a+ab ab>abc!', ['1 won undo']],
  ['going Back and playing on is undo', '>a a>ab a>ac ac>acd!', ['1 won undo']],
  ['a move that was sent twice is no undo', '>a a>ab a>ab ab>abc!', ['1 won none']],
  ['a restart stays the same attempt', '>a a< >b b>bc!', ['1 won undo']],
  ['a win that is undone and made again is one win, as it was', '>a a>ab! ab<a a>ac!', ['1 won none']],
  ['a win that is sent twice is one win', '>a a>ab! a>ab!', ['1 won none']],
  ['playing on from a link counts for nothing', 'xy>xyz!', []],
  ['redoing the moves of a link counts for nothing', '+x x+xy!', []],
  ['a link does not finish the attempt in hand', '>a xy>xyz!', ['1 playing none']],
])('%s', (_name, requests, expected) => {
  expect(summary(played(requests))).toEqual(expected);
});

test('starting another deal gives up the one in hand, and leaves a win alone', () => {
  expect(summary(played('>a', { opening: TWO, attempts: played('>a') }))).toEqual([
    '2 playing none',
    '1 lost none',
  ]);
  expect(summary(played('>a', { opening: TWO, attempts: played('>a!') }))).toEqual([
    '2 playing none',
    '1 won none',
  ]);
});

test('the coach outranks undo', () => {
  const attempts = played('a>ab', { attempts: played('>a'), coached: true });
  expect(summary(played('ab<a a>ac!', { attempts }))).toEqual(['1 won coach']);
});

test('a game too long for the cookie is still known by its start', () => {
  const moves = 'a'.repeat(LONGEST_LINE);
  const attempts = played(`>${moves}`);
  expect(attemptAt(attempts, ONE, `${moves}bc`)).toBe(attempts[0]);
  expect(attemptAt(attempts, ONE, `b${moves}`)).toBeUndefined();
});
