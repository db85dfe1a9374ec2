// Reports as the store takes them. It replays nothing, so their moves are only words.
import * as fc from 'fast-check';

export const START = 1_798_000_000_000;
const MINUTE = 60_000;

/** Games are numbered in the order in which they start. */
export function report(number, result, fields = {}) {
  const startedAt = START + 10 * MINUTE * number;
  const isWon = result === 'won';
  return {
    ...{ id: `game${number}`, deal: number, game: 'freecell', cells: 4, help: 'none', par: 40, day: null },
    ...{ startedAt, movedAt: startedAt + (isWon ? 2 : 1) * MINUTE, playedMs: 0, steps: isWon ? 2 : 1 },
    ...{ isWon, givenUpAt: result === 'lost' ? startedAt + 5 * MINUTE : null, wasStored: false },
    ...{ moves: isWon ? `moves${number}` : 'moves', moveCount: 50, lines: [], inherited: '' },
    ...fields,
  };
}

export const anyReports = fc.array(
  fc
    .tuple(
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom('playing', 'lost', 'won'),
      fc.constantFrom('none', 'undo', 'coach'),
    )
    .map(([number, result, help]) => report(number, result, { help, deal: 1 + (number % 4) })),
  { minLength: 1 },
);
