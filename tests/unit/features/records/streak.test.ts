import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  LONGEST_STRETCH,
  streakEventsOf,
  streaksOf,
  stretchesOf,
} from '../../../../src/features/records/streak.ts';
import { streaksByRule } from '../../../support/streak.ts';

const FREECELL = { game: 'freecell', cells: 4 };
const KINDS = {
  w: { result: 'won' },
  h: { result: 'won', help: 'undo' },
  u: { result: 'playing' },
  g: { result: 'lost', givenUpAt: 1e6 },
  // Given up and won after all, a deal that was won before, and one that cannot be won.
  a: { result: 'won', givenUpAt: 1e6, endedAt: 2e6 },
  p: { result: 'playing', dealWonAt: 0 },
  q: { result: 'lost', givenUpAt: 1e6, dealWonAt: 0 },
  x: { result: 'lost', givenUpAt: 1e6, deal: 11_982 },
};

function streaks(letters) {
  const games = [...letters].map((letter, at) => ({
    ...{
      deal: at + 1,
      help: 'none',
      startedAt: at,
      placedAt: at,
      endedAt: null,
      givenUpAt: null,
      dealWonAt: null,
    },
    ...KINDS[letter],
  }));
  return streaksOf(
    stretchesOf(
      games.flatMap((game) => streakEventsOf(game, FREECELL)),
      0,
    ),
  );
}

test.each([
  ['wwwu', 3, 0, 3],
  ['wwwuw', 3, 1, 3],
  ['wwwww', 5, 0, 5],
  ['wwwgw', 1, 0, 3],
  ['wwwaw', 2, 0, 3],
  ['wwwuwgw', 1, 0, 3],
  ['wpwqwxw', 4, 0, 4],
])('%s has a streak of %i, %i waiting, and a best of %i', (letters, streak, waiting, bestStreak) => {
  expect(streaks(letters)).toMatchObject({ streak, waiting, bestStreak });
});

test('stretches add up to the rule, wherever they are cut', () => {
  const anyRun = fc
    .tuple(fc.nat(LONGEST_STRETCH + 50), fc.constantFrom('h', 'g', 'u', 'uu'))
    .map(([wins, end]) => 'w'.repeat(wins) + end);
  const anyGames = fc
    .tuple(fc.array(anyRun, { maxLength: 8 }), fc.nat(300))
    .map(([runs, wins]) => runs.join('') + 'w'.repeat(wins));
  fc.assert(
    fc.property(anyGames, (letters) => void expect(streaks(letters)).toMatchObject(streaksByRule(letters))),
    { seed: 617, numRuns: 200 },
  );
});
