import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { BoardNote, Layout } from './report.ts';
import { readRows, slotsIn } from './rows.ts';
import type { CardLine, Sections, Slots } from './sections.ts';
import { isDealtShape } from './write.ts';

interface Definition {
  readonly lines: 'columns' | 'rows';
  /** Where the cells and foundations are if they have no label. */
  readonly header?: 'top' | 'bottom';
  readonly sample: string;
}

const COLUMNS = 'KS QH JC\nKD QS\n-\nKH QC JD\n-\n-\nJS\nKC';
const ROWS = 'KS KD -- KH -- -- JS KC\nQH QS -- QC\nJC -- -- JD';

/** Every sample is the same position. */
export const LAYOUTS: Readonly<Record<Layout, Definition>> = {
  columns: { lines: 'columns', sample: `Freecells: QD - JH -\n${COLUMNS}` },
  rows: { lines: 'rows', sample: `Freecells: QD - JH -\n${ROWS}` },
  'top-columns': { lines: 'columns', header: 'top', sample: `QD - JH -\nTC TD TH TS\n${COLUMNS}` },
  'top-rows': { lines: 'rows', header: 'top', sample: `QD -- JH -- | TC TD TH TS\n\n${ROWS}` },
  'columns-bottom': { lines: 'columns', header: 'bottom', sample: `${COLUMNS}\nQD - JH -\nTC TD TH TS` },
  'rows-bottom': { lines: 'rows', header: 'bottom', sample: `${ROWS}\n\nQD - JH -\nTC TD TH TS` },
};

/** Where one layout puts the cards. */
export interface Placing {
  readonly columns: readonly (readonly Card[])[];
  readonly slots?: Slots;
  /** The foundations' top cards, if they were among the lines with no label. */
  readonly tops?: readonly Card[];
  /** It passes over a gap that the text shows, or needs one that it does not. */
  readonly isLoose: boolean;
  readonly notes: readonly BoardNote[];
}

/** What is known before any layout is tried. `home` counts the cards of each suit that the text leaves out. */
export interface Known extends Sections {
  readonly home: readonly number[];
  readonly cellCount: number;
  readonly mostCells: number;
  readonly isEightOff: boolean;
}

/** Seven dealt cards, the last a king, and a run down to the ace. */
const TALLEST_COLUMN = 19;

const cardsOf = ({ cards }: CardLine): Card[] => cards.map(({ card }) => card);
const filledOf = (table: readonly CardLine[]): CardLine[] => table.filter(({ cards }) => cards.length > 0);
const says = (layout: string) => (line: CardLine) => line.label?.layout === layout;
const hasMarks = ({ tokens, cards }: CardLine): boolean => tokens.length > cards.length;
const isEightWide = ({ tokens, text }: CardLine): boolean =>
  tokens.length === 8 || text.split(/[\t;,]/).length === 8;
const eight = (column: (index: number) => Card[]): Card[][] =>
  Array.from({ length: 8 }, (_, index) => column(index));

/** Some cards are further apart than others by the width of a card. */
export function hasWideGap({ cards, text }: CardLine): boolean {
  const gaps = cards
    .slice(1)
    .map(({ start }, index) => text.slice(cards[index]?.end, start).replace(/[\t,;]/g, '   ').length);
  return Math.max(...gaps) - Math.min(...gaps) >= 2;
}

/** The blank lines before each line. In double-spaced text only the further ones count, and by twos. */
function blanksOf(table: readonly CardLine[]): number[] {
  const spacing = table.length > 2 ? Math.min(...table.slice(1).map((line) => line.blanksBefore)) : 0;
  return table.map(({ blanksBefore }) => Math.floor(Math.max(blanksBefore - spacing, 0) / (spacing + 1)));
}

function asColumns({ table, headings, blanksAfter }: Known): Placing[] {
  const filled = filledOf(table);
  const isDealt = isDealtShape(filled.map(cardsOf));
  if (filled.some(({ cards }) => cards.length > TALLEST_COLUMN) || (!isDealt && table.some(says('rows'))))
    return [];
  // Lines that start places apart are rows, even if they do not line up.
  const starts = filled.flatMap(({ label, cards }) => (label ? [] : cards[0]!.start));
  const margin = Math.min(...starts);
  const isStepped = starts.filter((start) => start >= margin + 6).length > 1;
  // So are those that a spreadsheet padded to eight fields, among others that it did not write.
  const padded = filled.filter((line) => isEightWide(line) && /[\t;,]{2}/.test(line.text));
  const isMixed = padded.length > 1 && filled.some(({ text }) => !/[\t;,]/.test(text));
  if ((isStepped || isMixed) && table.length !== 8 && !isDealt) return [];
  const rows = readRows(filled, headings);
  const [before = 0, ...blanks] = blanksOf(table);
  const showsEmpty = filled.length < table.length || blanks.some(Boolean);
  const marked = filled.filter(({ tokens, cards }) => tokens[cards.length - 1] !== cards.at(-1));
  const hasHoles =
    (marked.length > 0 && marked.length < filled.filter(({ cards }) => cards.length > 1).length) ||
    (marked.length === 1 && filled.length > 1) ||
    !!headings ||
    (!showsEmpty && rows.ok && rows.value.hasGaps) ||
    filled.some(({ text }) => /^(?: {3}|[\t,;])/.test(text) !== /^(?: {3}|[\t,;])/.test(filled[0]!.text)) ||
    filled.some(hasWideGap) ||
    (table.length !== 8 && table.every(isEightWide));
  const isLoose = hasHoles && !isDealt && !table.every(says('columns'));

  // Numbered lines may skip the empty columns, and may count from 0.
  const numbers = table.map(({ label }) => label?.number ?? NaN);
  const first = numbers.includes(0) ? 0 : 1;
  if (new Set(numbers).size === table.length && numbers.every((number) => number < first + 8)) {
    const columns = eight((index) =>
      table.filter((_, line) => numbers[line] === first + index).flatMap(cardsOf),
    );
    return [{ columns, isLoose, notes: [] }];
  }
  const spaced = table.flatMap((line, index) => [
    ...Array<Card[]>(blanks[index - 1] ?? 0).fill([]),
    cardsOf(line),
  ]);
  const shown = [spaced, table.map(cardsOf), filled.map(cardsOf)].find(({ length }) => length <= 8);
  if (!shown || (shown.length < table.length && numbers.some(Boolean))) return [];
  // Blank lines before the first column are empty columns, unless those after the last are.
  const absent = 8 - shown.length;
  const most = table[0]?.label ? 0 : Math.min(before, absent);
  const likeliest = Math.min(most, Math.max(absent - Math.max(blanksAfter - 1, 0), 0));
  return [...new Set([likeliest, most, 0])].map((shift) => ({
    columns: eight((index) => shown[index - shift] ?? []),
    isLoose: isLoose || (shown !== spaced && !isDealt && !table.every(({ label }) => label)),
    notes: absent > shift ? [{ code: 'empty-columns-added', count: absent - shift }] : [],
  }));
}

function asRows({ table, headings }: Known): Placing[] {
  const filled = filledOf(table);
  // fc-solve's transposer keeps the colons on its rows, so this shape outranks the labels.
  const isDealt = /^8888884?$/.test(table.map(({ cards }) => cards.length).join(''));
  const isList = filled.length > 8 && filled[0]?.cards.length === 1 && !headings;
  if (!isDealt && (table.every(says('columns')) || filled.length > TALLEST_COLUMN || isList)) return [];
  const rows = readRows(filled, headings);
  const dealt = {
    columns: eight((index) => filled.flatMap((line) => cardsOf(line)[index] ?? [])),
    isLoose: false,
    notes: [],
  };
  if (!rows.ok) return isDealt ? [dealt] : [];
  const { columns, hasGaps, isMarked } = rows.value;
  const isBroken = filled.length < table.length || blanksOf(table).slice(1).some(Boolean);
  const isSplit =
    !!headings && filled[0]!.number < headings.number && headings.number < filled.at(-1)!.number;
  const notes: BoardNote[] = isDealt || hasGaps || isMarked ? [] : [{ code: 'short-rows' }];
  return [{ columns, isLoose: isSplit || (isBroken && !isDealt && !headings), notes }];
}

/** A whole deal as one list of cards, in the order of dealing or column after column. */
function asList({ table, headings, home, isEightOff }: Known, layout: Definition['lines']): Placing[] {
  const cards = table.flatMap(cardsOf);
  const widths = filledOf(table).map((line) => line.cards.length);
  const isWhole = cards.length === 52 || (cards.length === 48 && !home.some(Boolean));
  const isLaidOut =
    widths.length === 8 || widths[0] === 8 || (widths.length > 1 && table.every(says('columns')));
  if (!isWhole || isLaidOut || headings) return [];
  const slots = isEightOff && cards.length === 52 ? cards.splice(48) : undefined;
  const rest = [...cards];
  const columns = eight((column) => {
    const inRows = cards.filter((_, index) => index % 8 === column);
    return layout === 'rows' ? inRows : rest.splice(0, inRows.length);
  });
  return [
    { columns, slots, isLoose: new Set(widths.slice(0, -1)).size > 1, notes: [{ code: 'list', layout }] },
  ];
}

/** Shares out one or two lines between the cells and the foundations, whichever of these have no label. */
function readHeader(
  lines: readonly CardLine[],
  known: Known,
  room: number,
): Pick<Placing, 'slots' | 'tops'> | undefined {
  const [one = [], other] = lines.map((line) => slotsIn(line, known.table));
  const cut = (at: number): Slots[] => [one.slice(0, at), one.slice(at)];
  const [left, right, beyond] = lines[0]!.text.trim().split('|');
  const bar =
    right && !beyond ? lines[0]!.tokens.filter(({ start }) => start < lines[0]!.text.indexOf('|')) : [];
  const isWide = one.length > known.cellCount;
  const ways = other
    ? [
        [one, other],
        [other, one],
      ]
    : [
        ...(left && bar.length > 0 && lines.some(hasMarks)
          ? [cut(bar.length), cut(bar.length).reverse()]
          : []),
        ...(isWide
          ? [cut(Math.max(known.cellCount, lines.some(hasMarks) ? one.length - 4 : 0)), cut(4).reverse()]
          : []),
        ...(lines[0]!.cards.length === 8
          ? [[cardsOf(lines[0]!).slice(0, 4), cardsOf(lines[0]!).slice(4)]]
          : []),
        ...(lines[0]!.cards.length > 1
          ? [0, ...(one.includes(null) || bar[0] ? [] : [1, 2, 3]), one.length]
          : [one.length, 0]
        ).map(cut),
      ];
  for (const [slots = [], piles = []] of ways) {
    const tops = piles.filter((card) => card !== null);
    const held = slots.filter((card) => card !== null).length;
    const isTop = (card: Card): boolean => rankOf(card) === known.home[suitOf(card)]! + 1;
    const showsAll = known.home.every(
      (rank, suit) => rank === 0 || tops.some((card) => suitOf(card) === suit),
    );
    if (tops.length > 0 ? known.foundations?.tops.size || !showsAll || !tops.every(isTop) : other) continue;
    if (other && piles.length > 4 && lines.some(hasMarks)) continue;
    if (slots.length > Math.max(room, 4) && (tops.length === 0 || !lines.some(hasMarks))) continue;
    if (tops.length === 0 && piles.length > 0 && (piles.length !== 4 || !showsAll)) continue;
    if (
      held > room ||
      (tops.length === 0 && bar[0] && slots.length === one.length) ||
      (held > 0 && known.cells?.slots.length)
    )
      continue;
    const shown = lines.some(hasMarks)
      ? slots
      : slots.slice(0, slots.findLastIndex((card) => card !== null) + 1);
    return { slots: held > 0 ? shown : undefined, tops };
  }
  return undefined;
}

/** The ways in which a layout places every card of the text, the plainest first. */
export function place(layout: Layout, known: Known): Placing[] {
  const { lines, header } = LAYOUTS[layout];
  const { table } = known;
  const asLines = lines === 'columns' ? asColumns : asRows;
  if (!header) return [...asList(known, lines), ...asLines(known)];

  return [2, 1].flatMap((count) => {
    const at = header === 'top' ? count : table.length - count;
    const [above, below] = [table.slice(0, at), table.slice(at)];
    const [taken, body] = header === 'top' ? [above, below] : [below, above];
    const isBare = ({ label, cards }: CardLine): boolean =>
      cards.length > 0 && !label?.layout && !label?.number;
    if (table.length <= count || !taken.every(isBare) || filledOf(body).length === 0) return [];
    const isLabelled = !!body[0]?.label && !taken[0]?.label;
    const isApart =
      isLabelled ||
      (taken.some(hasMarks) && !body.some(hasMarks) && (lines === 'columns' || !taken.some(isEightWide))) ||
      blanksOf(table)[at]! > 0;
    const parts = readHeader(
      taken,
      known,
      isApart && (lines === 'columns' || taken.some(hasMarks)) ? known.mostCells : known.cellCount,
    );
    if (!parts) return [];
    const notes: BoardNote[] = [];
    if (parts.slots)
      notes.push({
        code: 'cells-inferred',
        line: taken.find((line) => parts.slots?.includes(line.cards[0]!.card))?.number ?? taken[0]!.number,
      });
    if (parts.tops?.length)
      notes.push({
        code: 'home-inferred',
        line: taken.find((line) => cardsOf(line).includes(parts.tops![0]!))!.number,
      });
    const blanksAfter = header === 'top' ? known.blanksAfter : taken[0]!.blanksBefore + 1;
    const isRow =
      layout === 'rows-bottom' && !parts.tops?.length && (taken.some(isEightWide) || !!known.headings);
    const isClear = isApart || notes.length === 2 || (known.isEightOff && isDealtShape(body.map(cardsOf)));
    // With fewer than eight lines left over, nothing shows that these are not columns too.
    const spare = body[0]!.blanksBefore + blanksAfter;
    return asLines({ ...known, table: body, blanksAfter })
      .filter((placing) =>
        placing.notes.every(
          (note) => note.code !== 'empty-columns-added' || isLabelled || note.count <= spare,
        ),
      )
      .map((placing) => ({
        ...placing,
        ...parts,
        isLoose: placing.isLoose || !isClear || isRow,
        notes: [...placing.notes, ...notes],
      }));
  });
}
