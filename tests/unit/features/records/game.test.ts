import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { beginGame, merge } from '../../../../src/features/records/game.ts';
import { report } from '../../../support/reports.ts';

const FIRST = report(1, 'playing');

/** Three sittings take turns at one game. Each report holds all that its sitting has done, and a win ends a sitting. */
const anyStory = fc
  .array(fc.tuple(fc.nat(2), fc.constantFrom('a', 'b', 'won', 'coach')), { minLength: 1 })
  .map((steps) => {
    const latest = [];
    return steps.flatMap(([who, step], index) => {
      const before = latest[who] ?? { ...FIRST, id: `sitting${who}`, inherited: FIRST.moves };
      if (before.isWon) return [];
      return (latest[who] = {
        ...{ ...before, moves: before.moves + step, steps: before.steps + 1, isWon: step === 'won' },
        ...{ movedAt: FIRST.movedAt + 1000 * (index + 1), playedMs: before.playedMs + 1000 },
        help: step === 'coach' ? 'coach' : before.help,
      });
    });
  });
const anyOrder = anyStory.chain((story) =>
  fc.tuple(fc.constant(story), fc.shuffledSubarray(story, { minLength: story.length })),
);

const merged = (reports) => [FIRST, ...reports].reduce(merge, beginGame(FIRST));
const check = (predicate) => fc.assert(fc.property(anyOrder, predicate), { seed: 617, numRuns: 500 });

test('a report that comes twice changes nothing', () => {
  check(([, reports]) => {
    expect(merged(reports.flatMap((each) => [each, each]))).toEqual(merged(reports));
  });
});

test('in any order, a game stands at its first win, or else at its last move', () => {
  check(([story, reports]) => {
    const { isWon, moves, movedAt } = story.find((each) => each.isWon) ?? story.at(-1);
    expect(merged(reports)).toMatchObject({ result: isWon ? 'won' : 'playing', moves, movedAt });
  });
});

test('in any order, a game in hand has all of its time and keeps the mark of the coach', () => {
  check(([story, reports]) => {
    fc.pre(!story.some(({ isWon }) => isWon));
    const game = merged(reports);
    expect(game.playedMs).toBe(1000 * story.length);
    expect(game.help === 'coach').toBe(story.some(({ help }) => help === 'coach'));
  });
});
