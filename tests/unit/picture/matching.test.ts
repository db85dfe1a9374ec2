import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { match } from '../../../src/picture/matching.ts';

/** Every way to give some of the rows a column each. */
function everyMatching(rows: number, columns: number[]): (number | null)[][] {
  if (rows === 0) return [[]];
  return [null, ...columns].flatMap((column) =>
    everyMatching(
      rows - 1,
      columns.filter((other) => other !== column),
    ).map((rest) => [column, ...rest]),
  );
}

test('the cost and the margins are those that trying every matching gives', () => {
  const row = fc.array(fc.integer({ min: -20, max: 5 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (costs) => {
    const least = (matchings) =>
      Math.min(
        ...matchings.map((columns) => columns.reduce((sum, column, at) => sum + (costs[at][column] ?? 0), 0)),
      );
    const all = everyMatching(costs.length, [0, 1, 2, 3]);
    const { chosen, cost, margins } = match(costs);
    expect(cost).toBe(least(all));
    chosen.forEach((column, at) => {
      if (column !== null)
        expect(margins()[at]).toBe(least(all.filter((other) => other[at] !== column)) - cost);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
