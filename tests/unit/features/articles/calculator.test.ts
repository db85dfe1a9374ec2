import { expect, test } from 'vitest';
import { readRoom } from '../../../../src/features/articles/calculator.ts';

const read = (query) => readRoom(new URLSearchParams(query));

test.each([
  ['', 2, 1],
  ['cells=0&columns=0', 0, 0],
  ['cells=+8+&columns=07', 8, 7],
  ['cells=&columns=3&utm_source=chat', 2, 3],
])('"%s" is %i cells and %i columns', (query, cells, columns) => {
  expect(read(query)).toEqual({ room: { cells, columns }, refused: [] });
});

test.each(['9', '-1', '1.5', '1e0', 'two', '9'.repeat(400)])(
  '%s cells are refused, and the columns kept',
  (cells) => {
    expect(read({ cells, columns: '3' })).toEqual({ room: { cells: 2, columns: 3 }, refused: ['cells'] });
  },
);
