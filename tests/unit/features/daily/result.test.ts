import { expect, test } from 'vitest';
import { resultText } from '../../../../src/features/daily/result-view.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { parseDay } from '../../../../src/survey/days.ts';

const wording = { t: MESSAGES.en, locale: 'en', href: (path) => path, origin: 'https://cards.example' };
const textOf = (moveCount) => resultText(wording, { day: parseDay('2026-06-10'), moveCount, par: 40 });

test("a day's result has the score and a link to the day, and no move", () => {
  expect(textOf(45)).toBe(
    'FreeCell · 10 June 2026\n🟩🟩🟩🟩⬜ Won in 45 moves, par 40\nhttps://cards.example/daily/2026-06-10',
  );
});

test.each([
  [38, 5],
  [40, 5],
  [50, 4],
  [51, 3],
  [400, 1],
])('%i moves against a par of 40 earn %i squares', (moves, green) => {
  expect(textOf(moves).match(/🟩/g)).toHaveLength(green);
});

test('a helped win says so, and earns no squares', () => {
  const text = resultText(wording, { day: parseDay('2026-06-10'), moveCount: 40, par: 40, isHelped: true });
  expect(text.split('\n')[1]).toBe('💡 Won in 40 moves, par 40, with help');
});
