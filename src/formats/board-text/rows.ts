// Reads lines as rows across the table, where a card's place in its line gives its column.
import type { Card } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Columns, Slots } from './report.ts';
import type { CardLine } from './sections.ts';
import type { Token } from './tokens.ts';

/** Says how far along its line a token stands: in columns, or in characters where there is only spacing. */
interface Ruler {
  readonly at: (line: CardLine, token: Token) => number;
  readonly isSpacing?: boolean;
}

const steps = (places: readonly number[]): number[] =>
  places.slice(1).map((at, index) => at - (places[index] ?? 0));
const gapsOf = ({ tokens, text }: CardLine): string[] =>
  tokens.slice(1).map(({ start }, at) => text.slice(tokens[at]?.end, start));
export const hasMarks = ({ tokens, cards }: CardLine): boolean => tokens.length > cards.length;

/** Some tokens are further apart than others by the width of a card. */
export function hasWideGap(line: CardLine): boolean {
  const widths = gapsOf(line).map((gap) => gap.replace(/[\t,;]/g, '   ').length);
  return Math.max(...widths) - Math.min(...widths) >= 2;
}

function chooseRuler(lines: readonly CardLine[]): Ruler {
  const separates = (mark: string): boolean =>
    lines.some(({ text }) => text.includes(mark)) && lines.flatMap(gapsOf).every((gap) => gap.includes(mark));
  const mark = ['\t', '|', ';', ','].find(separates);
  if (mark)
    return {
      at: ({ text, label }, { start }) =>
        text.slice(label ? label.text.length + 1 : 0, start).split(mark).length - 1,
    };
  const isMarked = (line: CardLine): boolean =>
    line.tokens.length === 8 || !(hasWideGap(line) || /^ {3}/.test(line.text));
  if (lines.some(hasMarks) && lines.every(isMarked))
    return { at: ({ tokens }, token) => tokens.indexOf(token) };
  // Typed with single spaces, each 10 pushes the rest of its row along.
  const typed = ({ text, label }: CardLine, { start }: Token): number =>
    text.slice(label ? label.text.length + 1 : 0, start).replaceAll('10', 'T').length / 3;
  const places = lines.map((line) => line.cards.map((card) => typed(line, card)));
  if (places.flat().every(Number.isInteger) && places.flatMap(steps).includes(1)) return { at: typed };
  return { at: (_, { start, end }) => (start + end) / 2, isSpacing: true };
}

/** The column of each card in a line with nothing above it. The narrowest step in `lines` is one column wide. */
function columnsAcross(line: CardLine, lines: readonly CardLine[], { at, isSpacing }: Ruler): number[] {
  const [places = [], ...rows] = [line, ...lines].map((row) => row.cards.map((card) => at(row, card)));
  if (!isSpacing) return places;
  const pitch = Math.round(Math.min(...rows.flatMap(steps), 24));
  const columns = [Math.floor(((line.cards[0]?.start ?? 0) - (line.label?.text.length ?? 0)) / pitch)];
  for (const step of steps(places))
    columns.push((columns.at(-1) ?? 0) + Math.max(Math.round(step / pitch), 1));
  // An indent that leaves no room for the cards is a margin.
  return columns.map((column) => column - Math.min(Math.max((columns.at(-1) ?? 0) - 7, 0), columns[0] ?? 0));
}

/** The failure is the first line with a card that stands under no other. */
export function readRows(lines: readonly CardLine[], headings?: CardLine): Result<Columns, CardLine> {
  const ruler = chooseRuler(lines);
  const columns = Array.from({ length: 8 }, (): Card[] => []);
  let above = headings?.tokens.map((name) => ruler.at(headings, name));
  for (const [height, line] of lines.entries()) {
    const places = line.cards.map((card) => ruler.at(line, card));
    const under = (at: number): number => above?.findIndex((other) => Math.abs(other - at) <= 1) ?? -1;
    const measured = ruler.isSpacing && above ? places.map(under) : columnsAcross(line, [line], ruler);
    const found = places.length === 8 ? [...places.keys()] : measured;
    for (const [index, { card }] of line.cards.entries())
      if (columns[found[index] ?? -1]?.push(card) !== height + 1) return fail(line);
    above = columns.map((_, column) => places[found.indexOf(column)] ?? NaN);
  }
  return ok(columns);
}

/** A line of cells and foundations place by place, measured against the whole table. */
export function slotsIn(line: CardLine, table: readonly CardLine[]): Slots {
  const lines = table.filter((other) => !other.label && !hasMarks(other));
  const isListed = hasMarks(line) || line.cards.length === 8 || /[|[]/.test(line.text);
  const places = isListed ? [] : columnsAcross(line, lines, chooseRuler(lines));
  const length = (places.at(-1) ?? Infinity) + 1;
  if (length > 12 || new Set(places).size < line.cards.length) return line.tokens.map(({ card }) => card);
  return Array.from({ length }, (_, at) => line.cards[places.indexOf(at)]?.card ?? null);
}
