import { describe, expect, test } from 'vitest';
import { cardName, parseCard } from '../../../../src/engine/cards.ts';
import { GAME_NAMES, makeRules } from '../../../../src/engine/rules.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { sample } from '../../../support/sample.ts';
import { columnsOf, join, noteCodes, positionsOf, read, rowsOf } from './samples.ts';

// Spacing shows how wide a column is only where two that have cards stand side by side.
const hasNeighbours = ({ columns }) =>
  columns.some((cards, index) => cards.length && columns[index + 1]?.length);
const POSITIONS = sample([5, 88, 2024, 31_000].flatMap((deal) => positionsOf(deal)).filter(hasNeighbours), 5);

const header = (position) => writeBoard({ ...position, columns: [] }).trimEnd();
const padded = (rows, pad) => rows.map((names) => names.map(pad).join(' ').trimEnd()).join('\n');
const tens = (rows) => rows.map((names) => names.map((name) => name.replace('T', '10')));

test.each(GAME_NAMES)('what is written is read back, all through games of %s', (game) => {
  const rules = makeRules(game);
  const positions = [1, 2, 3, 4].flatMap((deal) => positionsOf(deal, rules));
  expect(positions.length).toBeGreaterThan(100);
  for (const position of sample(positions, 5)) {
    const board = read(writeBoard(position, rules));
    expect(board).toMatchObject({ position, rules });
    expect(board.notes).toEqual([{ code: 'layout', layout: 'columns' }]);
  }
});

const FORMS = {
  'labelled columns': (position) =>
    join(columnsOf(position).map((names, index) => [`Column ${index + 1}:`, ...names])),
  'labelled columns, the empty ones left out': (position) =>
    join(
      columnsOf(position).flatMap((names, index) =>
        names.length ? [[`Kolom ${index + 1}:`, ...names]] : [],
      ),
    ),
  'columns counted from 0': (position) =>
    join(columnsOf(position).map((names, index) => [`${index}:`, ...names])),
  'columns with a word for empty': (position) =>
    join(columnsOf(position).map((names) => (names.length ? names : ['(empty)']))),
  'columns in brackets': (position) =>
    columnsOf(position)
      .map((names) => `[${names.join(', ')}]`)
      .join('\n'),
  'spaced rows': (position) => padded(rowsOf(position), (name) => name.padEnd(2)),
  'rows aligned right': (position) => padded(tens(rowsOf(position)), (name) => name.padStart(3)),
  'rows aligned left, under numbers': (position) =>
    padded([[...'12345678'], ...tens(rowsOf(position))], (name) => name.padEnd(4)),
  'rows with dashes': (position) => padded(tens(rowsOf(position)), (name) => name || '--'),
  'rows from a spreadsheet': (position) => join(rowsOf(position), '\t'),
  'numbered rows of CSV': (position) =>
    join([['', ...'12345678'], ...rowsOf(position).map((names, index) => [index + 1, ...names])], ','),
  'a Markdown table': (position) =>
    [[...'12345678'], Array(8).fill('---'), ...rowsOf(position)]
      .map((names) => `| ${names.join(' | ')} |`)
      .join('\n'),
};

test.each(Object.entries(FORMS))('a position in %s is read rightly, or the doubt is told', (_, form) => {
  let doubts = 0;
  for (const position of POSITIONS) {
    const text = `${header(position)}\n${form(position)}`;
    const { value, error } = readBoard(text);
    const isRight = (reading) => JSON.stringify(reading?.position) === JSON.stringify(position);
    if (!isRight(value)) doubts++;
    const choice = error?.readings?.find(isRight)?.choice;
    expect((isRight(value) ? value : read(text, choice)).position, text).toEqual(position);
  }
  expect(doubts).toBeLessThan(POSITIONS.length / 20);
});

describe('an endgame', () => {
  const COLUMNS = ': KC QH JC\n:\n: KH QS JH\n: KD QC\n: KS QD\n:\n: TC JS\n:';
  const CELLS = 'Freecells: - JD - 9C';
  const expected = read(`Foundations: H-T C-8 D-T S-T\n${CELLS}\n${COLUMNS}`).position;

  test('has its cards where the text puts them', () => {
    expect(expected.foundations).toEqual([8, 10, 10, 10]);
    expect(expected.cells).toEqual([null, parseCard('JD'), null, parseCard('9C')]);
    expect(expected.columns[6].map(cardName)).toEqual(['TC', 'JS']);
  });

  test.each([
    'Founds: S-10 H-10 D-10 C-8',
    'Foundations: 8C 10D TH ts',
    'Foundation: ♣8 ♦10 ♥10 ♠10',
    'Home: C=8, D=10, H=10, S=10',
    'FOUNDATIONS clubs: 8, diamonds: 10, hearts: 10, spades: 10',
    '"foundations": {"C": 8, "D": 10, "H": 10, "S": 10},',
    'Foundations: 6C 7C 8C\nFoundations: TD TH TS',
    'Foundations:\n8C TD TH TS',
    'Basisstapels: klaveren 8, ruiten 10, harten 10, schoppen 10',
    'ערימות הבסיס: 8♣ 10♦ 10♥ 10♠',
    'H-T C-8 D-T S-T',
  ])('takes its foundations from %j', (line) => {
    const board = read(`${line}\n${CELLS}\n${COLUMNS}`);
    expect(board.position).toEqual(expected);
    expect(noteCodes(board)).toEqual(['layout']);
  });

  test.each(['', 'Foundations: 8 10 10 10'])('works out its foundations after %j, and says so', (line) => {
    const board = read(`${line}\n${CELLS}\n${COLUMNS}`);
    expect(board.position).toEqual(expected);
    expect(board.notes).toContainEqual({
      code: 'foundations-inferred',
      tops: ['8C', 'TD', 'TH', 'TS'].map(parseCard),
    });
  });

  test.each([
    'FC: * JD * 9C',
    'Free cells: __, J♦, __, 9♣',
    'Freecells:      JD      9C',
    'Freecells:,,JD,,9C',
    'Free cells (4): [ ] [JD] [ ] [9C]',
    '"freecells": [null, "JD", null, "9C"],',
    'Cell a: empty\nCell b: JD\nCell c: empty\nCell d: 9C',
    'Vrije cellen:\nleeg JD leeg 9C',
    'תאים פנויים: - JD - 9C',
    '- JD - 9C',
  ])('takes its cells from %j', (line) => {
    expect(read(`${line}\n${COLUMNS}`).position).toEqual(expected);
  });

  test('reads the same with its headers below, or from one object of JSON', () => {
    expect(read(`${COLUMNS}\n\n${CELLS}`).position).toEqual(expected);
    const json = { freecells: [null, 'JD', null, '9C'], columns: columnsOf(expected) };
    expect(read(JSON.stringify(json)).position).toEqual(expected);
    expect(read(JSON.stringify(json, null, 2)).position).toEqual(expected);
  });

  test.each(['Tableau:', 'FreeCell: game 12', 'As you see, I am stuck', '617'])('passes over %j', (line) => {
    expect(read(`${CELLS}\n${line}\n${COLUMNS}`).position).toEqual(expected);
  });

  test('takes blank lines for empty columns, and asks before it adds one', () => {
    const { readings, doubts } = readBoard(`${CELLS}\n${COLUMNS.replace(/: ?/g, '')}`).error;
    expect(readings.map(({ position }) => position)).toEqual([expected]);
    expect(doubts).toContainEqual({ code: 'empty-columns-added', count: 1 });
  });

  test('moves cards up to fit fewer cells, and says that the counts differ', () => {
    const board = read(`${CELLS}\n${COLUMNS}`, { cells: 2 });
    expect(board.position.cells.map(cardName)).toEqual(['JD', '9C']);
    expect(board.notes).toContainEqual({ code: 'cell-count', shown: 4, used: 2 });
  });

  test('has more cells if the text shows them', () => {
    expect(read(`${CELLS} - -\n${COLUMNS}`).rules).toEqual(makeRules('freecell', 6));
    expect(read(`${CELLS} - - - -\n${COLUMNS}`).rules).toEqual(makeRules('freecell', 8));
  });
});
