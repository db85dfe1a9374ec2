import type { Card, Suit } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { readFoundations } from './foundations.ts';
import { CELLS_LABEL, columnHeadings, FOUNDATIONS_LABEL, type Label, labelOf } from './labels.ts';
import type { Line } from './lines.ts';
import type { BoardError } from './report.ts';
import { type Spelling, SPELLINGS } from './spelling.ts';
import {
  type CardToken,
  isCard,
  isProse,
  isWord,
  type Span,
  type Token,
  tokensFrom,
  wordsOf,
} from './tokens.ts';

/** Cells as the text shows them, null for an empty one. */
export type Slots = readonly (Card | null)[];

/** A column, a row, or cells and foundations with no label. One with no cards is an empty column. */
export interface CardLine extends Line {
  readonly label?: Label;
  readonly tokens: readonly Token[];
  readonly cards: readonly CardToken[];
  readonly blanksBefore: number;
}

/** A board's text, sorted by what each line says that it is. */
export interface Sections {
  table: CardLine[];
  blanksAfter: number;
  prose: (Line & { readonly tokens: readonly Token[] })[];
  headings?: Line & { readonly names: readonly Span[] };
  cells?: { readonly line: number; readonly slots: Slots };
  foundations?: { readonly line: number; readonly tops: ReadonlyMap<Suit, number> };
}

export const slotOf = (token: Token): Card | null => (isCard(token) ? token.card : null);

/** fc-solve prints each cell four characters wide, with no mark in an empty one. */
function slotsOf(tokens: readonly Token[], from: number): Slots {
  const places = tokens.map(({ end }) => (end - from) / 4 - 1);
  const slots = tokens.map(slotOf);
  if (slots.includes(null) || !places.every((at) => Number.isInteger(at) && at < 8)) return slots;
  return Array.from({ length: (places.at(-1) ?? -1) + 1 }, (_, at) => slots[places.indexOf(at)] ?? null);
}

/** The first line of a board whose suits were left out, or lost in saving. */
function findSuitless(lines: readonly Line[], hasCards: boolean): Line | undefined {
  const { ranks, suits } = SPELLINGS[0] as Spelling;
  const suitless = lines.filter(({ text }) => {
    const words = wordsOf(text.toLowerCase()).map((word) => word.text);
    const bare = words.filter((word) => ranks.has(word)).length;
    return (
      bare >= Math.max(4, words.length - 1) && !words.some((word) => suits.has(word)) && !columnHeadings(text)
    );
  });
  return suitless.length >= (hasCards ? 4 : 1) ? suitless[0] : undefined;
}

/** Cards written one to a line, in blocks that a blank line or a label parts, make one line a block. */
function joinBlocks(table: CardLine[]): CardLine[] {
  if (table.length <= 9 || table.length > 80 || table.some(({ cards }) => cards.length > 1)) return table;
  const blocks: CardLine[] = [];
  for (const [index, line] of table.entries()) {
    const block = line.number === (table[index - 1]?.number ?? NaN) + 1 && line.cards[0] && blocks.pop();
    blocks.push(block ? { ...block, cards: [...block.cards, ...line.cards] } : { ...line, blanksBefore: 0 });
  }
  return blocks.length > 1 && blocks.length <= 8 ? blocks : table;
}

const SUIT_LABEL = /^(?=\W*(?:clubs|diamonds|hearts|spades) ?[:=])/i;
/** A Markdown table's rule can start with a colon, as a column does. */
const isRule = (text: string): boolean => /^[\s|:+=-]*$/.test(text) && /---|-:|:-[^:|]*\|/.test(text);

export function readSections(lines: readonly Line[], spelling: Spelling): Result<Sections, BoardError> {
  const found: Sections = { table: [], prose: [], blanksAfter: 0 };
  let error: BoardError | undefined;
  const refuse = (code: 'not-a-card' | 'bad-foundations', line: number, text: string): true =>
    !!(error ??= { code, line, text });

  function takeFoundations({ number, text }: Line, label?: string): boolean {
    if (label === undefined) return false;
    const rest = text.slice(label.length);
    const tops = readFoundations(rest, spelling);
    if (tops)
      found.foundations = { line: number, tops: new Map([...(found.foundations?.tops ?? []), ...tops]) };
    return !!tops || (label.endsWith(':') && refuse('bad-foundations', number, rest.trim()));
  }

  function takeCells({ number, text }: Line, label?: string): boolean {
    if (label === undefined) return false;
    // An empty field before a card is an empty cell. Those after the last card are a spreadsheet's padding.
    const marked = label + text.slice(label.length).replace(/([,;\t])(?=\1{1,7}[^,;\s])/g, '$1-');
    const tokens = tokensFrom(marked, label.length, spelling).filter((token) => token.text !== '0');
    if (isProse(tokens) || tokens.length > 16) return false;
    const slots =
      tokens.length === 0 && /[^s] ?\b[\da-h]:$/i.test(label) ? [null] : slotsOf(tokens, label.length);
    found.cells = { line: number, slots: [...(found.cells?.slots ?? []), ...slots].slice(0, 80) };
    const stray = tokens.find(isWord);
    return !stray || refuse('not-a-card', number, stray.text);
  }

  /** fc-solve's display has no labels: the cells are on the left of the foundations. */
  function takeDisplay(line: Line): boolean {
    const match = /\bH-\w\w? +C-\w\w? +D-\w\w? +S-\w\w?\s*$/.exec(line.text);
    const cells = match && takeCells({ ...line, text: ` ${line.text.slice(0, match.index)}` }, '');
    return !!cells && takeFoundations({ ...line, text: match[0] }, '');
  }

  const isHeading = (text: string): boolean =>
    /^[\W_]*(?:columns|tableau|cascades|kolommen)[\W_]*$/i.test(text) ||
    [CELLS_LABEL, FOUNDATIONS_LABEL].some((label) => label.test(text));
  const written = lines.filter(({ text }) => text.trim() && !isRule(text));
  const following = new Map(written.map((line, index) => [line, written[index + 1]]));
  let takeUnder: typeof takeCells | undefined;

  for (const line of lines) {
    const { number, text } = line;
    if (!following.has(line)) {
      if (!text.trim() || found.table.length > 0) found.blanksAfter++;
      continue;
    }
    const names = columnHeadings(text);
    const label = labelOf(text, spelling);
    const tokens = tokensFrom(text, label?.end ?? 0, spelling);
    const cards = tokens.filter(isCard);
    const stray = tokens.find(isWord);
    // A heading has its cards under it if something other than bare cards comes after them.
    const next = following.get(line)?.text;
    const isClosed =
      next === undefined ? found.table.length > 0 : isHeading(next) || !!labelOf(next, spelling);
    const take = !label && !names && isClosed && !isHeading(text) ? takeUnder : undefined;
    takeUnder = undefined;

    if (names) found.headings ??= { ...line, names };
    else if (takeFoundations(line, (FOUNDATIONS_LABEL.exec(text) ?? SUIT_LABEL.exec(text))?.[0]))
      takeUnder = found.foundations?.tops.size ? undefined : takeFoundations;
    else if (takeCells(line, CELLS_LABEL.exec(text)?.[0]))
      takeUnder = found.cells?.slots.length ? undefined : takeCells;
    else if (takeDisplay(line) || take?.(line, '')) continue;
    else if (isProse(tokens)) found.prose.push({ ...line, tokens });
    else if (stray) refuse('not-a-card', number, stray.text);
    else if (
      cards[0] ||
      (label ? (label.number ?? 0) <= 8 : tokens.length === 1 && !/\W{3}|___/.test(tokens[0]!.text))
    ) {
      found.table.push({ ...line, label, tokens, cards, blanksBefore: found.blanksAfter });
      found.blanksAfter = 0;
    } else if (found.table.length > 0) found.blanksAfter++;
    if (found.table.length === 0 && !/^\W*$/.test(text)) found.blanksAfter = 0;
  }

  // What shares its line with the foundations, and with no other pile, is the cells.
  const [beside, ...others] = found.table.filter(({ number }) => number === found.foundations?.line);
  const isCells = beside && !beside.label && !others[0] && !found.cells && found.table.length > 1;
  if (isCells && takeCells(beside, '')) found.table = found.table.filter((line) => line !== beside);

  const suitless = findSuitless(
    lines,
    found.table.some(({ cards }) => cards.length > 0),
  );
  if (suitless) return fail({ code: 'no-suits', line: suitless.number, text: suitless.text.trim() });
  return error ? fail(error) : ok({ ...found, table: joinBlocks(found.table) });
}
