import { expect, test } from 'vitest';
import { readBoardInput } from '../../../../src/cli/board-input.ts';
import { cardName } from '../../../../src/engine/cards.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { columnsOf, join, read, rowsOf } from './samples.ts';

const COLUMNS = 'KS QH JC\nKD QS\n-\nKH QC JD\n-\n-\nJS\nKC';
const ROWS = 'KS KD -- KH -- -- JS KC\nQH QS -- QC\nJC -- -- JD';
const SAMPLES = {
  columns: `Freecells: QD - JH -\n${COLUMNS}`,
  rows: `Freecells: QD - JH -\n${ROWS}`,
  'top-columns': `QD - JH -\nTC TD TH TS\n${COLUMNS}`,
  'top-rows': `QD -- JH -- | TC TD TH TS\n\n${ROWS}`,
  'columns-bottom': `${COLUMNS}\nQD - JH -\nTC TD TH TS`,
  'rows-bottom': `${ROWS}\n\nQD - JH -\nTC TD TH TS`,
};

const { position } = read(SAMPLES.columns);

test.each(Object.entries(SAMPLES))(
  'the sample of %s is the same position, chosen or not',
  (layout, sample) => {
    expect(read(sample).position).toEqual(position);
    expect(read(sample, { layout }).position).toEqual(position);
  },
);

test('rows that show no gap are certain only if their buried cards match a deal', () => {
  const columns = dealPosition(654_321, FREECELL).columns;
  const cell = cardName(columns[3].at(-1));
  const text = `Freecells: ${cell}\n${join(rowsOf({ columns: columns.with(3, columns[3].slice(0, -1)) }))}`;
  expect(read(text).position.columns[2]).toEqual(columns[2]);
  const otherSuits = text.replace(/(?<=\w)[CS]/g, (suit) => (suit === 'C' ? 'S' : 'C'));
  expect(readBoard(otherSuits).error.doubts).toContainEqual({ code: 'short-rows' });
});

test.each([6, 7, 9, 10])('a deck dealt to %i columns is refused as that', (width) => {
  const cards = columnsOf(dealPosition(9, FREECELL)).flat();
  const columns = Array.from({ length: width }, (_, column) =>
    cards.filter((_, at) => at % width === column),
  );
  expect(readBoard(join(columns)).error).toEqual({ code: 'column-count', columns: width });
});

test('fewer cells are certain in an export, and a question elsewhere', () => {
  const exported = writeBoard({ ...position, cells: [position.cells[0], position.cells[2], null] });
  expect(read(exported).rules.cells).toBe(3);
  const typed = exported.replace('Freecells', 'Cells');
  const choices = readBoard(typed).error.readings.map(({ choice }) => choice);
  expect(choices).toMatchObject([{ cells: 3 }, { cells: 4 }]);
  expect(choices.map((choice) => read(typed, { choice }).rules.cells)).toEqual([3, 4]);
  expect(readBoardInput(typed).error).toContain('With --layout columns --cells 3:');
});

test('the command line names the layouts in doubt, and takes one', () => {
  const text = 'KC KD KS\nQH QS KH';
  expect(readBoardInput(text).error).toMatch(/--layout columns.*--layout rows/s);
  expect(columnsOf(readBoardInput(text, { layout: 'rows' }).value.position)[0]).toEqual(['KC', 'QH']);
});

test('rules that the text names yield to those chosen, with a note', () => {
  const rules = makeRules('bakers', 2);
  const text = writeBoard(dealPosition(9, rules), rules);
  expect(read(text)).toMatchObject({ deal: 9, rules });
  expect(read(text, { game: 'freecell' }).notes).toContainEqual({ code: 'other-game', game: 'bakers' });
});
