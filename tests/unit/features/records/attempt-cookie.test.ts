import { expect, test } from 'vitest';
import { COOKIE_BYTES, openAttempts, sealAttempts } from '../../../../src/features/records/attempt-cookie.ts';

const ATTEMPT = {
  ...{ id: '65b1d0cf50d6', deal: -1, game: 'eight-off', cells: 8, help: 'undo', storage: 'saved' },
  ...{ startedAt: 1798183582589, movedAt: 1798183587589, givenUpAt: null, steps: 5000, playedMs: 4000 },
  ...{ moves: 'u3HaHb', moveCount: 3, lines: ['u3HaHbrb'], inherited: 'u3', isWon: false },
};

const SECOND =
  '2.65b1d0cf50d6_-1_eight-off_8_1798183582589_5000__5000_4000_undo_saved_0_3_6_2_u3HaHbrb.eqcHHt_xe9OFK4sKhUwuwP';

const RELEASED =
  '1.65b1d0cf50d6_-1_eight-off_8_1798183582589__playing_undo_saved_3_u3HaHb_3-crb.MgKox9x9P_nJuBgif-aFHY';

test('a released cookie opens whole, and its unfinished game waits for the database', () => {
  expect(openAttempts(RELEASED, 'player', ['newer key', 'key'])).toEqual([
    {
      ...{ ...ATTEMPT, movedAt: ATTEMPT.startedAt + 6, steps: 7, playedMs: null, storage: 'behind' },
      ...{ lines: ['u3Hcrb'], inherited: '' },
    },
  ]);
});

test("today's cookie is written and read as browsers hold it", () => {
  expect(sealAttempts([ATTEMPT], 'player', 'key')).toBe(SECOND);
  expect(openAttempts(SECOND, 'player', ['key'])).toEqual([ATTEMPT]);
});

test.each([
  ['another player', RELEASED, 'other', 'key'],
  ['another key', RELEASED, 'player', 'other'],
  ['a changed field', RELEASED.replace('undo', 'none'), 'player', 'key'],
  ['a cut signature', RELEASED.slice(0, -1), 'player', 'key'],
  ['a signature of wide characters', `1.x.${'é'.repeat(22)}`, 'player', 'key'],
  ['nonsense', '...', 'player', 'key'],
])('%s opens nothing', (_name, cookie, player, key) => {
  expect(openAttempts(cookie, player, [key])).toEqual([]);
});

test('a full cookie forgets saved games before those that wait for the database', () => {
  const long = (id, storage) => ({ ...ATTEMPT, id, storage, moves: 'Ha'.repeat(500), lines: [] });
  const cookie = sealAttempts([long('now', 'saved'), long('old', 'saved'), long('waits', 'new')], 'p', 'k');
  expect(cookie.length).toBeLessThan(COOKIE_BYTES + 30);
  expect(openAttempts(cookie, 'p', ['k']).map(({ id }) => id)).toEqual(['now', 'waits']);
});
