import type { Card } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Line } from './lines.ts';
import { type CardLine, type Sections, slotOf, type Slots } from './sections.ts';
import type { Span } from './tokens.ts';

interface Rows {
  readonly columns: Card[][];
  /** Some row skips a column, which a list of a column's cards never does. */
  readonly hasGaps: boolean;
  /** The rows show by marks or delimiters which column each card is in. */
  readonly isMarked: boolean;
}

/** Says how far along its line something stands. */
interface Ruler {
  readonly at: (line: Line | CardLine, span: Span) => number;
  /** Counts characters, and not fields or marks, so a card may be a little off. */
  readonly isSpacing: boolean;
}

const SPACING: Ruler = { at: (_, { start, end }) => (start + end) / 2, isSpacing: true };

function chooseRuler(lines: readonly CardLine[]): Ruler {
  const separates = (delimiter: string): boolean =>
    lines.every(({ text, cards }) =>
      cards.slice(1).every((card, index) => text.slice(cards[index]?.end, card.start).includes(delimiter)),
    ) && lines.some(({ text }) => text.trim().includes(delimiter) || text.split(delimiter).length === 8);
  const delimiter = ['\t', '|', ';', ','].find(separates);
  if (delimiter)
    return {
      at: ({ text }, { start }) => text.slice(0, start).split(delimiter).length - 1,
      isSpacing: false,
    };

  const hasMarks = lines.some(({ tokens }) => tokens.slice(1).some(({ kind }) => kind === 'gap'));
  // Typed with single spaces, each 10 pushes the rest of its row along.
  const typed = ({ text }: Line, { start }: Span): number =>
    text.slice(0, start).replaceAll('10', 'T').length;
  const places = lines.map((line) => line.cards.map((card) => typed(line, card)));
  const isTyped =
    new Set(places.flat().map((at) => at % 3)).size === 1 && places.some((row) => steps(row).includes(3));
  if (!hasMarks)
    return isTyped ? { at: (line, span) => Math.floor(typed(line, span) / 3), isSpacing: false } : SPACING;
  const at: Ruler['at'] = (line, { start }) =>
    'tokens' in line ? line.tokens.filter((token) => token.start < start).length : 0;
  return { at, isSpacing: false };
}

/** A column, and where its last card so far stands. */
interface Anchor {
  readonly column: number;
  readonly at: number;
}

const steps = (places: readonly number[]): number[] =>
  places.slice(1).map((at, index) => at - (places[index] ?? 0));

/** The first row has a card in every column that has any, so its wider steps are the empty columns. */
function topAnchors(line: CardLine, ruler: Ruler): Anchor[] {
  const places = line.cards.map((card) => ruler.at(line, card));
  const first = line.cards[0] as Span;
  const labelEnd = line.label ? line.label.end + 1 : 0;
  const [indent, pitch] = ruler.isSpacing
    ? [first.start - labelEnd, Math.round(Math.min(places.length > 1 ? Infinity : 3, ...steps(places)))]
    : [ruler.at(line, first) - ruler.at(line, { ...first, start: labelEnd }), 1];

  const offsets = [0];
  for (const step of steps(places))
    offsets.push((offsets.at(-1) ?? 0) + Math.max(Math.round(step / pitch), 1));
  const width = (offsets.at(-1) ?? 0) + 1;
  // An indent is empty columns only if it is a whole number of them, give or take the padding of a right-aligned card.
  const isWhole = indent % pitch === 0 || (pitch > 3 && indent % pitch === 1);
  const leading = isWhole && indent > 0 ? Math.floor(indent / pitch) : 0;
  const shift = leading + width <= 8 ? leading : 0;
  return places.map((at, index) => ({ at, column: width <= 8 ? shift + (offsets[index] ?? 0) : index }));
}

/** The anchors that a row's cards stand under, or nothing if one stands under none. */
function anchorsUnder(above: readonly Anchor[], line: CardLine, ruler: Ruler): Anchor[] | undefined {
  const places = line.cards.map((card) => ruler.at(line, card));
  if (places.length > above.length) return undefined;
  const packed = places.map((at, index) => ({ at, column: above[index]?.column ?? 0 }));
  if (places.length === (ruler.isSpacing ? above.length : 8)) return packed;

  // Tens and spelled-out names push single-spaced cards out of line.
  const isSingleSpaced = line.cards.every(
    (card, index) => card.start - (line.cards[index - 1]?.end ?? card.start) <= 1,
  );
  const startsAtLeft = (places[0] ?? 0) <= (above[0]?.at ?? 0) + 1 || line.cards[0]?.start === 0;
  const isSnug = steps(above.map(({ at }) => at)).every(
    (step, index) =>
      (step < 6 && above[index + 1]!.column === above[index]!.column + 1) || index >= places.length - 1,
  );
  if (ruler.isSpacing && isSingleSpaced && startsAtLeft && isSnug) return packed;

  const slack = ruler.isSpacing ? 1 : 0;
  const found = places.flatMap((at) => {
    const column = above.find((anchor) => Math.abs(anchor.at - at) <= slack)?.column;
    return column === undefined ? [] : [{ at, column }];
  });
  return new Set(found.map(({ column }) => column)).size === places.length ? found : undefined;
}

/** Reads each line as a row: where a card stands gives its column. The failure is the line that does not fit. */
export function readRows(
  lines: readonly CardLine[],
  headings?: Sections['headings'],
): Result<Rows, CardLine> {
  const ruler = chooseRuler(lines);
  const columns: Card[][] = [[], [], [], [], [], [], [], []];
  // Spacing cannot measure a spreadsheet's empty fields.
  const hasFields = lines.some(({ text }) => text.split(/[\t;,]/).length === 8 && /[\t;,]{2}\w/.test(text));
  const stray = ruler.isSpacing && hasFields && lines.find(({ text }) => !/[\t;,]/.test(text));
  if (stray) return fail(stray);
  let hasGaps = false;
  let above: Anchor[] | undefined;
  for (const line of lines) {
    if (line.cards.length > 8) return fail(line);
    const named = headings?.names.map((name, column) => ({ column, at: ruler.at(headings, name) }));
    above = above
      ? anchorsUnder(above, line, ruler)
      : ((named && anchorsUnder(named, line, ruler)) ?? topAnchors(line, ruler));
    if (!above) return fail(line);
    for (const [index, { column }] of above.entries()) {
      columns[column]?.push(line.cards[index]?.card as Card);
      hasGaps ||= column !== index;
    }
  }
  return ok({ columns, hasGaps, isMarked: lines.some(({ text }) => /[\t|;,_.*-]/.test(text)) });
}

/** A line of cells and foundations place by place, measured against the whole table. */
export function slotsIn(line: CardLine, table: readonly CardLine[]): Slots {
  if (line.tokens.length > line.cards.length) return line.tokens.map(slotOf);
  const lines = table.filter(({ label, tokens, cards }) => !label && tokens.length === cards.length);
  const ruler = chooseRuler(lines);
  const rows = [line, ...lines].map((other) => other.cards.map((card) => ruler.at(other, card)));
  const [own, least] = [Math.min(...steps(rows[0]!)), Math.min(8, ...rows.flatMap(steps))];
  const pitch = ruler.isSpacing
    ? Math.max(Math.round(own < least * 1.8 && line.cards.length > 2 ? own : least), 1)
    : 1;
  const isSheetRow = !ruler.isSpacing && !line.label && line.text.split(/[\t;,]/).length === 8;
  const origin = isSheetRow ? 0 : Math.min(...(line.label ? rows[0]! : rows.flat()));
  const slots: (Card | null)[] = [];
  for (const [index, at] of rows[0]!.entries()) {
    while (slots.length < Math.min(Math.round((at - origin) / pitch), 12)) slots.push(null);
    slots.push(line.cards[index]!.card);
  }
  return slots;
}
