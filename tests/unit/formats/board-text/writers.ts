// Writes a board in every layout that the manual names. It shares no code with the reader.
import { cardName, makeCard } from '../../../../src/engine/cards.ts';
import type { Position } from '../../../../src/engine/position.ts';

/** Cards by name, with an empty string for an empty cell or foundation. */
export interface Board {
  columns: string[][];
  cells: string[];
  home: string[];
}

export const boardOf = ({ columns, cells, foundations }: Position): Board => ({
  columns: columns.map((cards) => cards.map(cardName)),
  cells: cells.map((card) => (card === null ? '' : cardName(card))),
  home: foundations.map((rank, suit) => (rank > 0 ? cardName(makeCard(rank, suit)) : '')),
});

export interface Layout {
  readonly write: (board: Board) => string;
  /** Whether the board can be written so, when not every one can. */
  readonly suits?: (board: Board) => boolean;
  /** Whether the text could also be another board's. */
  readonly isOpen?: (board: Board) => boolean;
  /** Only the cards in the cells are listed, so they close up. */
  readonly packsCells?: boolean;
}

const filled = (names: string[]) => names.filter(Boolean);
const marked = (names: string[], mark: string) => names.map((name) => name || mark);
const ten = (name: string) => name.replace('T', '10');
const symbols = (name: string) => ten(name).replace(/[CDHS]/, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);
const boxed = (names: string[]) => names.map((name) => `[${name || ' '}]`).join(' ');
const lines = (table: string[][], between = ' ') =>
  table.map((names) => names.join(between).replace(/ +$/, '')).join('\n');
const ranks = ({ home }: Board) => [2, 0, 1, 3].map((suit) => `${'CDHS'[suit]}-${home[suit][0] ?? 0}`);

const rowsOf = ({ columns }: Board, spell = (name: string) => name) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns.map((names) => spell(names[row] ?? '')),
  );

const byColumn = (line: (names: string[], index: number) => string[], between?: string): Layout => ({
  write: ({ columns }) => lines(columns.map(line), between),
});

/** No column is taller than the one before it, so rows have no gap to tell them from columns. */
const isStaircase = ({ columns }: Board) =>
  columns.every((names, index) => index === 0 || names.length <= columns[index - 1].length);

/** Spacing shows how wide a column is only where two that have cards stand side by side. */
const hasNeighbours = ({ columns }: Board) =>
  columns.some((names, index) => names.length > 0 && columns[index + 1]?.length > 0);

const couldBeColumns = (board: Board) => isStaircase(board) && rowsOf(board).length <= 8;

/** Eight rows with no gap are, letter for letter, another board's eight columns. */
export const isSquare = (board: Board) => isStaircase(board) && rowsOf(board).length === 8;

const spacedRows = (spell: (name: string) => string): Layout => ({
  write: (board) => lines(rowsOf(board, spell)),
  suits: hasNeighbours,
  isOpen: couldBeColumns,
});

const sheetRows = (between: string): Layout => ({
  write: (board) => lines(rowsOf(board, ten), between),
  isOpen: couldBeColumns,
});

const NUMBERS = [...'12345678'];

const TABLES = {
  'columns after colons': byColumn((names) => [':', ...names]),
  'numbered columns': byColumn((names, index) => [`Column ${index + 1}:`, ...names.map(symbols)]),
  'columns under one label': byColumn((names) => ['cascade:', ...names]),
  'columns in brackets': byColumn((names) => [`[${names.join(', ')}]`]),
  'bare columns': { ...byColumn((names) => (names.length > 0 ? names : ['-'])), isOpen: isStaircase },
  'columns parted by blank lines where empty': {
    ...byColumn((names) => names),
    suits: ({ columns }) => columns.filter(({ length }) => length === 0).length < 3 && hasEnds(columns),
    isOpen: isStaircase,
  },
  'columns from a spreadsheet': byColumn((names, index) => [`Column ${index + 1}`, ...names], ','),
  'aligned rows': spacedRows((name) => name.padEnd(2)),
  'rows aligned right': spacedRows((name) => ten(name).padStart(3)),
  'rows aligned left': spacedRows((name) => ten(name).padEnd(3)),
  'rows with 10 and single spaces': spacedRows((name) => ten(name).padEnd(2)),
  'rows with dashes': { write: (board) => lines(rowsOf(board, (name) => ten(name) || '--')) },
  'rows in brackets': { write: (board) => rowsOf(board).map(boxed).join('\n') },
  'rows under numbers': {
    write: (board) => lines([NUMBERS, ...rowsOf(board, ten)].map((row) => row.map((name) => name.padEnd(3)))),
  },
  'rows with tabs': sheetRows('\t'),
  'rows with commas': sheetRows(','),
  'rows with semicolons': sheetRows(';'),
  'a Markdown table': {
    write: (board) =>
      [NUMBERS, NUMBERS.map(() => '---'), ...rowsOf(board)].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  },
} satisfies Record<string, Layout>;

/** A blank line at either end of the columns does not show. */
function hasEnds(columns: string[][]) {
  return columns[0].length > 0 && columns[7].length > 0;
}

const LABELLED: Record<string, Layout> = {
  "fc-solve's labels": {
    write: (board) =>
      lines([
        ['Foundations:', ...ranks(board)],
        ['Freecells:', ...marked(board.cells, '-')],
      ]),
  },
  'labelled lists': {
    write: ({ cells, home }) =>
      lines([
        ['free cells:', ...filled(cells)],
        ['home:', ...filled(home)],
      ]),
    packsCells: true,
  },
  'labelled brackets': { write: ({ cells, home }) => `Cells: ${boxed(cells)}   Foundations: ${boxed(home)}` },
  'labelled cells alone': { write: ({ cells }) => lines([['Freecells:', ...marked(cells, '-')]]) },
};

const hasFourCells = ({ cells }: Board) => cells.length === 4;
const always = () => true;

/** Four cells on the left and the foundations on the right, as on the screen. */
const topRow = (write: Layout['write']): Layout => ({ write, suits: hasFourCells });

const TOP_ROWS: Record<string, Layout> = {
  'a top row with a bar': topRow(
    ({ cells, home }) =>
      `${marked(cells, '__').join(' ')} | ${marked(home, '__').join(' ')}\n${'-'.repeat(25)}`,
  ),
  'a top row in brackets': topRow(({ cells, home }) => `${boxed(cells)}   ${boxed(home)}\n`),
  'a top row in brackets that touch': {
    ...topRow(({ cells, home }) =>
      [cells, home]
        .map((names) =>
          marked(names, '  ')
            .map((name) => `[${name}]`)
            .join(''),
        )
        .join('  '),
    ),
    // With a card over every column and no blank line, it could be the first row.
    isOpen: ({ columns, cells, home }) => [...cells, ...home].every((name, at) => name || !columns[at][0]),
  },
};

const join = (first: Layout, second: Layout): Layout => ({
  write: (board) => `${first.write(board)}\n${second.write(board)}\n`,
  suits: (board) => [first, second].every(({ suits = always }) => suits(board)),
  isOpen: (board) => [first, second].some(({ isOpen }) => isOpen?.(board)),
  packsCells: first.packsCells || second.packsCells,
});

const underHeadings = (table: Layout): Layout => ({
  ...table,
  write: (board) =>
    `== Free cells ==\n${marked(board.cells, '[]').join(' ')}\n== Foundations ==\n${marked(board.home, '[]').join(' ')}\n== Tableau ==\n${table.write(board)}\n`,
});

/** The top row is spaced as the rows are, and nothing else marks it. */
const bareTopRow = (spell: (name: string) => string, between: string): Layout => ({
  write: (board) => lines([[...board.cells, ...board.home].map(spell), ...rowsOf(board, spell)], between),
  suits: (board) => hasFourCells(board) && hasNeighbours(board) && board.home.some(Boolean),
  isOpen: always,
});

const json = (shape: (board: Board) => object, indent?: number): Layout => ({
  write: (board) => JSON.stringify(shape(board), null, indent),
});
const orNull = (names: string[]) => names.map((name) => name || null);
const rankIn = (name: string) => (name ? 'A23456789TJQK'.indexOf(name[0]) + 1 : 0);
const usualJson = ({ columns, cells, home }: Board) => ({
  columns,
  cells: orNull(cells),
  foundations: Object.fromEntries(home.map((name, suit) => ['CDHS'[suit], rankIn(name)])),
});

const tables: [string, Layout][] = Object.entries(TABLES);

export const LAYOUTS: Record<string, Layout> = Object.fromEntries([
  ...tables.flatMap(([tableName, table]) => [
    ...Object.entries(LABELLED).flatMap(([name, head]) => [
      [`${tableName}, ${name} above`, join(head, table)],
      [`${tableName}, ${name} below`, join(table, head)],
    ]),
    ...Object.entries(TOP_ROWS).map(([name, head]) => [`${tableName}, ${name}`, join(head, table)]),
    [`${tableName}, under headings`, underHeadings(table)],
  ]),
  ['aligned rows, a bare top row', bareTopRow((name) => name.padEnd(2), ' ')],
  ['rows with tabs, a bare top row', bareTopRow(ten, '\t')],
  [
    'bare columns, then a line of cells and a line of foundations',
    join(TABLES['bare columns'], {
      write: ({ cells, home }) => lines([filled(cells), filled(home)]),
      suits: ({ cells, home }) => cells.some(Boolean) && home.some(Boolean),
      packsCells: true,
    }),
  ],
  [
    'a label for every pile',
    join(TABLES['numbered columns'], {
      write: ({ cells, home }) =>
        lines([
          ...cells.map((name, index) => [`Cell ${index + 1}:`, name || 'empty']),
          ...home.map((name, index) => [`Foundation ${index + 1}:`, name || 'empty']),
        ]),
    }),
  ],
  ['JSON on one line', json(usualJson)],
  ['indented JSON', json(usualJson, 2)],
  [
    'JSON with top cards',
    json(
      ({ columns, cells, home }) => ({ freecells: cells, foundations: orNull(home), tableau: columns }),
      1,
    ),
  ],
  [
    'JSON with whole piles',
    json(({ columns, cells, home }) => ({
      cascades: columns.map((names) => names.map(ten)),
      freeCells: orNull(cells.map(ten)),
      foundations: home.map((name) =>
        [...'A23456789TJQK'].slice(0, rankIn(name)).map((rank) => ten(rank + name[1])),
      ),
    })),
  ],
]);
