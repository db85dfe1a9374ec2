import { expect, test } from 'vitest';
import { readBoardInput } from '../../../../src/cli/board-input.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { matchesDeal } from '../../../../src/formats/board-text/evidence.ts';
import { LAYOUTS } from '../../../../src/formats/board-text/layouts.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { columnsOf, join, positionsOf, read } from './samples.ts';

const { position } = read(LAYOUTS.columns.sample);

test.each(Object.entries(LAYOUTS))(
  'the sample of %s is the same position, chosen or not',
  (layout, { sample }) => {
    expect(read(sample).position).toEqual(position);
    expect(read(sample, { layout }).position).toEqual(position);
  },
);

test('buried cards match their deal, and not once two columns change places', () => {
  const { columns } = positionsOf(654_321)[8];
  expect(matchesDeal(columns)).toBe(true);
  expect(matchesDeal([columns[1], columns[0], ...columns.slice(2)])).toBe(false);
});

test('a blank first line is an empty first column', () => {
  const text = 'Freecells: - - - -\n\nKS\nKH\nKD\nKC\nQS\nQH\nQD QC\n';
  expect(columnsOf(read(text).position).slice(0, 2)).toEqual([[], ['KS']]);
});

test('a deck dealt to seven columns is refused as that', () => {
  const cards = columnsOf(dealPosition(9, FREECELL)).flat();
  const columns = [0, 1, 2, 3, 4, 5, 6].map((column) => cards.filter((_, index) => index % 7 === column));
  expect(readBoard(join(columns)).error).toEqual({ code: 'column-count', columns: 7 });
});

test('fewer cells are certain in an export, and a question elsewhere', () => {
  const exported = writeBoard({ ...position, cells: [position.cells[0], position.cells[2], null] });
  expect(read(exported).rules.cells).toBe(3);
  const typed = exported.replace('Freecells', 'Cells');
  const choices = readBoard(typed).error.readings.map(({ choice }) => choice);
  expect(choices).toEqual([{ cells: 3 }, { cells: 4 }]);
  expect(choices.map((choice) => read(typed, { choice }).rules.cells)).toEqual([3, 4]);
  expect(readBoardInput(typed).error).toContain('With --cells 3:');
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
