// Where each layout puts the cards of a text, and how well the text bears it out.
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { buriedCards } from '../../engine/recognise.ts';
import type { GameName } from '../../engine/rules.ts';
import type { BoardNote, Columns, Layout, Slots } from './report.ts';
import { hasMarks, hasWideGap, readRows, slotsIn } from './rows.ts';
import type { CardLine, Sections } from './sections.ts';

export interface Placing {
  readonly layout: Layout;
  readonly columns: Columns;
  readonly slots?: Slots;
  /** The foundations' top cards, if they were among the lines with no label. */
  readonly tops?: readonly Card[];
  /** Labels or headings say that the lines are what this takes them for. */
  readonly isLabelled?: boolean;
  /** The text speaks against it, so it yields to any other reading, unless its cards match a deal. */
  readonly isWeak?: boolean;
  /** It assumes something that only the player can confirm. */
  readonly isGuess?: boolean;
  readonly notes: readonly BoardNote[];
}

/** `home` counts the cards of each suit that the lines leave out. `cellCount` is the game's, if that is known. */
export type Known = Sections & { readonly home: readonly number[]; readonly cellCount?: number };

/** No column has more cards that must have been dealt to it than a deal gives it. */
export const isReachable = (columns: Columns, game?: GameName): boolean =>
  buriedCards(columns, game).every(({ length }, at) => length <= (at < 4 && game !== 'eight-off' ? 7 : 6));

const cardsOf = ({ cards }: CardLine): Card[] => cards.map(({ card }) => card);
const eight = (column: (at: number) => Card[]): Card[][] => Array.from({ length: 8 }, (_, at) => column(at));

/** Gaps, indents or labels that differ from line to line are signs of rows, or of lines that are no columns. */
function isUneven(table: readonly CardLine[]): boolean {
  const filled = table.filter(({ cards }) => cards.length > 0);
  const isIndented = ({ text }: CardLine): boolean => /^(?: {3}|[\t,;])/.test(text);
  const hasHole = (line: CardLine): boolean => line.tokens[line.cards.length - 1] !== line.cards.at(-1);
  const differ = (test: (line: CardLine) => boolean): boolean => new Set(filled.map(test)).size > 1;
  return (
    differ(({ label }) => !label) || differ(isIndented) || filled.some(hasHole) || filled.some(hasWideGap)
  );
}

function asColumns({ table, headings }: Known): Placing | undefined {
  const isLabelled = table.every(({ label }) => label?.isColumn);
  // Numbered lines may count from 0, and may skip the empty columns.
  const numbers = table.map(({ label }) => label?.number ?? NaN);
  const first = numbers.includes(0) ? 0 : 1;
  const numbered = eight((at) => table.filter((_, line) => numbers[line] === first + at).flatMap(cardsOf));
  const spaced = table.flatMap((line, at) => [
    ...Array<Card[]>(at && line.blanksBefore).fill([]),
    cardsOf(line),
  ]);
  const isNumbered = new Set(numbers).size === table.length && numbers.every((number) => number < first + 8);
  const shown = isNumbered ? numbered : spaced.length <= 8 ? spaced : table.map(cardsOf);
  if (shown.length > 8 || (!isNumbered && !numbers.includes(NaN))) return undefined;
  const count = 8 - (isNumbered && !isLabelled ? table.length : shown.length);
  const notes: BoardNote[] = count > 0 ? [{ code: 'empty-columns-added', count }] : [];
  if (!isLabelled && (headings || isUneven(table))) notes.push({ code: 'uneven-columns' });
  const columns = eight((at) => shown[at] ?? []);
  return { layout: 'columns', columns, notes, isLabelled, isWeak: notes.length > 0, isGuess: count > 0 };
}

function asRows({ table, headings }: Known): Placing | undefined {
  const rows = readRows(table, headings);
  const packed = eight((at) => table.flatMap((line) => cardsOf(line)[at] ?? []));
  const isPacked = !rows.ok || rows.value.join('/') === packed.join('/');
  // A fresh deal's shape outranks spacing, and the colons that fc-solve's transposer keeps on its rows.
  const isDealt = /^8888884?$/.test(table.map(({ cards }) => cards.length).join(''));
  if (isDealt && (isPacked || !isReachable(rows.value)))
    return { layout: 'rows', columns: packed, notes: [], isWeak: !isPacked };
  const isNoRow = (line: CardLine, at: number): boolean =>
    !line.cards[0] ||
    !!line.label?.isColumn ||
    line.number > (table[at - 1]?.number ?? Infinity) + 1 ||
    line.number < (headings?.number ?? 0);
  if (!rows.ok || table.some(isNoRow)) return undefined;
  // Short rows that show no gap may have lost theirs, as on a web page.
  const showsGaps =
    table.some(hasMarks) ||
    table.some(({ text }) => /([\t,;|]) *\1/.test(text)) ||
    /\S {2}|[\t,;|]/.test(headings?.text ?? '');
  const isShort = isPacked && !showsGaps && table.some(({ cards }) => cards.length < 8);
  return {
    layout: 'rows',
    columns: rows.value,
    notes: isShort ? [{ code: 'short-rows' }] : [],
    isLabelled: !!headings,
  };
}

/** A whole deal as one list of cards, in the order of dealing or column after column. */
function asList({ table }: Known, layout: 'columns' | 'rows'): Placing | undefined {
  const cards = table.flatMap(cardsOf);
  const widths = new Set(table.slice(0, -1).map((line) => line.cards.length));
  if (cards.length !== 52 || table.length === 8 || widths.has(8) || widths.size > 1) return undefined;
  const inRows = eight((column) => cards.filter((_, index) => index % 8 === column));
  const columns = layout === 'rows' ? inRows : inRows.map(({ length }) => cards.splice(0, length));
  return { layout, columns, isGuess: true, notes: [{ code: 'list', layout }] };
}

/** Shares out one or two lines with no label between the cells and the foundations. */
function readHeader(lines: readonly CardLine[], known: Known): Partial<Placing> | undefined {
  const [one = [], other] = lines.map((line) => slotsIn(line, known.table));
  const isMarked = lines.some(hasMarks);
  const room = known.cellCount ?? (isMarked ? 8 : 4);
  const cut = (at: number): Slots[] => [one.slice(0, at), one.slice(at)];
  // The foundations are the four places at either end, or have a line to themselves.
  const halves = one.length > 4 ? [cut(isMarked ? one.length - 4 : room), cut(4).reverse()] : [];
  const two = other && [one, other];
  const ways = two ? [two, two.toReversed()] : [...halves, cut(one.length), cut(0)];
  const fitting = ways.flatMap(([slots = [], piles = []]) => {
    const tops = piles.filter((card) => card !== null);
    const showsHome = known.home.every((rank, suit) => !rank || tops.some((card) => suitOf(card) === suit));
    const areTops = tops.every((card) => rankOf(card) - 1 === known.home[suitOf(card)]);
    if (piles.length > 0 && (known.foundations || !showsHome || !areTops || piles.length > 4)) return [];
    const held = slots.slice(0, slots.findLastIndex((card) => card !== null) + 1);
    if (held.length > room || (held.length > 0 && known.cells?.slots.length)) return [];
    return { slots: known.cells?.slots.length ? undefined : isMarked ? slots : held, tops };
  });
  // An ace in a cell is as good as home. Any other card that could be either is a question.
  const mayBeCells = one.length <= (known.cellCount ?? 4) && fitting.some(({ tops }) => tops.length === 0);
  const isGuess = mayBeCells && fitting.some(({ tops }) => tops.some((card) => rankOf(card) > 1));
  return fitting[0] && { ...fitting[0], ...(isGuess && { isGuess }) };
}

/** The ways in which a layout places every card of the text, the plainest first. */
export function place(layout: Layout, known: Known): Placing[] {
  const { table, headings } = known;
  const asLines = layout.includes('rows') ? asRows : asColumns;
  if (layout === 'rows' || layout === 'columns')
    return [asList(known, layout) ?? asLines(known) ?? []].flat();
  const isTop = layout.startsWith('top');
  return (isTop ? [2, 1] : [-2, -1]).flatMap((at) => {
    const [above, below] = [table.slice(0, at), table.slice(at)];
    const [taken, body] = isTop ? [above, below] : [below, above];
    const isBare = taken.every(
      ({ label, cards, number }) => !label && cards[0] && !(isTop && headings && number > headings.number),
    );
    const [header, placing] =
      isBare && body[0] ? [readHeader(taken, known), asLines({ ...known, table: body })] : [];
    if (!header || !placing) return [];
    const noted = (code: 'cells-inferred' | 'home-inferred', cards: Slots = []): BoardNote[] =>
      taken.flatMap((line) =>
        cardsOf(line).some((card) => cards.includes(card)) ? { code, line: line.number } : [],
      );
    const notes = [...noted('cells-inferred', header.slots), ...noted('home-inferred', header.tops)];
    // Nine lines are too many for columns, but rows need a sign of where they start or end.
    const isApart = !!below[0]?.blanksBefore || (asLines === asRows ? isTop && !!headings : table.length > 8);
    const fitsTop = isTop && (header.tops?.length || (known.cellCount === 8 && !known.cells));
    const isWeak = placing.isWeak || !(isApart || notes.length > 1 || fitsTop);
    return { ...placing, ...header, layout, isWeak, notes: [...placing.notes, ...notes] };
  });
}
