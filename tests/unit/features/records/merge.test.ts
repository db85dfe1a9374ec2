import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { without } from '../../../../src/engine/without.ts';
import { merge } from '../../../../src/features/records/merge.ts';
import { gameOf, rowOf } from '../../../../src/features/records/store/schema.ts';

const BLANK = {
  ...{ deal: 1, game: 'freecell', cells: 4, help: 'none', par: 40, day: null, givenUpAt: null, playedMs: 0 },
  ...{ moves: '', moveCount: 0, lines: [], steps: 0, isWon: false, isLoaded: false },
};

const sitting = (id, startedAt, movedAt, fields = {}) => ({
  ...{ ...BLANK, id, startedAt, placedAt: startedAt, movedAt, steps: movedAt - startedAt + 1, moves: 'Wa' },
  ...fields,
});

const inTurn = (reports) => reports.reduce((games, each) => merge(games, [each]), []);
/** As if each step were written to the database and read again. */
const throughRows = (reports) =>
  reports.reduce(
    (games, each) => merge(games, [each]).map((game) => gameOf({ ...rowOf(game), player: '' })),
    [],
  );
const facts = (games) =>
  games.map(({ sittings, ...game }) => ({
    ...without(game, 'lines'),
    ids: sittings.map(({ id }) => id).sort(),
  }));
const outline = (games) =>
  games.map(({ startedAt, result, givenUpAt, endedAt }) => [startedAt, result, givenUpAt, endedAt]);

/** Pages open, play, ask, give up and win at one deal. Each report holds all that its sitting has done. */
const anyStory = fc
  .array(fc.tuple(fc.nat(2), fc.constantFrom('a', 'b', 'b', 'open', 'won', 'coach', 'give-up')), {
    minLength: 1,
    maxLength: 15,
  })
  .map((steps) => {
    const pages = [];
    return steps.map(([who, step], index) => {
      const now = 1000 * (index + 1);
      const isNew = !pages[who] || pages[who].isWon || step === 'open';
      const before = isNew ? sitting(`page${index}`, now - 1, now, { moves: '' }) : pages[who];
      return (pages[who] = {
        ...{ ...before, moves: before.moves + step, steps: before.steps + 1, isWon: step === 'won' },
        ...{ movedAt: now, playedMs: before.playedMs + 1000, help: step === 'coach' ? 'coach' : before.help },
        givenUpAt: before.givenUpAt ?? (step === 'give-up' ? now : null),
      });
    });
  });
const anyOrder = anyStory.chain((story) =>
  fc.tuple(fc.constant(story), fc.shuffledSubarray(story, { minLength: story.length })),
);
const check = (predicate) => fc.assert(fc.property(anyOrder, predicate), { seed: 617, numRuns: 500 });

describe('for any play', () => {
  test('the order in which reports arrive changes nothing', () => {
    check(([story, shuffled]) => void expect(facts(inTurn(shuffled))).toEqual(facts(inTurn(story))));
  });

  test('neither does a report that comes twice, or being stored in between', () => {
    check(
      ([story, shuffled]) =>
        void expect(facts(throughRows([...shuffled, ...story]))).toEqual(facts(inTurn(story))),
    );
  });

  test('two records that each heard some of it join to the whole', () => {
    check(([story, shuffled]) => {
      const [one, other] = [0, 1].map((side) => inTurn(shuffled.filter((_, index) => index % 2 === side)));
      expect(
        facts(
          merge(
            one,
            other.flatMap(({ sittings }) => sittings),
          ),
        ),
      ).toEqual(facts(inTurn(story)));
    });
  });

  test('at most one game is unfinished, and it has all its time and the mark of the coach', () => {
    check(([story, shuffled]) => {
      const games = inTurn(shuffled);
      expect(games.filter(({ result }) => result === 'playing').length).toBeLessThan(2);
      if (story.some(({ isWon, givenUpAt }) => isWon || givenUpAt)) return;
      expect(games).toMatchObject([{ playedMs: 1000 * story.length, moves: story.at(-1).moves }]);
      expect(games[0].help === 'coach').toBe(story.some(({ help }) => help === 'coach'));
    });
  });
});

const WON = { isWon: true, moves: 'Wawon' };

test.each([
  ['starting again is a restart', [sitting('a', 10, 20), sitting('b', 30, 40, WON)], [[10, 'won', null, 40]]],
  [
    'a start after a win is a new game',
    [sitting('a', 10, 20, WON), sitting('b', 30, 40)],
    [
      [10, 'won', null, 20],
      [30, 'playing', null, null],
    ],
  ],
  [
    'a stale give-up ends no later game',
    [sitting('a', 10, 20, { givenUpAt: 25 }), sitting('b', 30, 40), sitting('a', 10, 20, { givenUpAt: 50 })],
    [
      [10, 'lost', 25, 25],
      [30, 'playing', null, null],
    ],
  ],
  [
    'a win after giving up keeps the give-up',
    [sitting('a', 10, 20, { givenUpAt: 25 }), sitting('b', 30, 40, { ...WON, continues: 'a' })],
    [[10, 'won', 25, 40]],
  ],
  [
    'a win that was made before the give-up is not given up',
    [sitting('a', 10, 20, { givenUpAt: 50 }), sitting('b', 30, 40, { ...WON, continues: 'a' })],
    [[10, 'won', null, 40]],
  ],
])('%s, in either order', (_name, reports, expected) => {
  for (const order of [reports, reports.toReversed()]) expect(outline(inTurn(order))).toEqual(expected);
});

test('a game, its export and what was played on from that export are one game, timed once', () => {
  const own = sitting('a', 10, 20, { playedMs: 60_000 });
  const copy = { ...own, id: 'copy', isLoaded: true };
  const later = sitting('b', 30, 40, { ...WON, continues: 'copy', playedMs: 30_000 });
  for (const order of [
    [copy, later],
    [copy, later, own],
    [own, copy, later],
  ])
    expect(throughRows(order)).toMatchObject([{ result: 'won', playedMs: 90_000, help: 'none' }]);
});

test('a game of many sittings keeps its time and its marks in a row of bounded size', () => {
  const reports = Array.from({ length: 100 }, (_, n) =>
    sitting(`page${n}`, 10 * n, 10 * n + 5, { playedMs: 1000, help: n === 3 ? 'coach' : 'none' }),
  );
  const [game] = throughRows(reports);
  expect(game).toMatchObject({ id: 'page0', playedMs: 100_000, help: 'coach', movedAt: 995 });
  expect(game.sittings).toHaveLength(16);
});
