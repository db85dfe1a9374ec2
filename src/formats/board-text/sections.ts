// Sorts a text's lines by what each says that it is: cells, foundations, headings, cards, or a remark.
import type { Card } from '../../engine/cards.ts';
import {
  CELLS_LABEL,
  columnHeadings,
  FOUNDATIONS_LABEL,
  type Label,
  labelOf,
  NEXT_HEADER,
} from './labels.ts';
import type { Line } from './lines.ts';
import type { BoardError, Slots } from './report.ts';
import { isCard, isProse, isWord, type Spelling, SPELLINGS, type Token, tokenise } from './tokens.ts';

/** A column, a row, or cells and foundations with no label. One with no cards is an empty column. */
export interface CardLine extends Line {
  readonly label?: Label;
  readonly tokens: readonly Token[];
  /** The tokens that are no gaps. */
  readonly cards: readonly (Token & { readonly card: Card })[];
  readonly blanksBefore: number;
}

export interface Sections {
  readonly spelling: Spelling;
  readonly table: CardLine[];
  readonly prose: CardLine[];
  /** The lines that hold nothing but small numbers. */
  readonly numbers: number[];
  headings?: CardLine;
  cells?: { readonly line: number; readonly slots: Slots };
  foundations?: { readonly line: number; readonly cards: Slots };
  /** The foundations' ranks, where they have no suits. */
  ranks?: Line;
  error?: BoardError;
}

/** fc-solve's display has no labels: the cells are on the left of the foundations. */
const DISPLAY = /^(?=[^:]*$)(.*?)(H-\w\w? +C-\w\w? +D-\w\w? +S-\w\w?)\s*$/;

/** A Markdown table's rule can start with a colon, as a column does. */
const isRule = (text: string): boolean => /^[\s|:+=_-]*$/.test(text) && /---|-:|:-/.test(text);
const countWords = ({ text }: Line): number => text.match(/[\w♣♦♥♠]+/g)?.length ?? 0;
const headerLabel = (text: string): string | undefined =>
  (FOUNDATIONS_LABEL.exec(text) ?? CELLS_LABEL.exec(text))?.[0];

/** Gives the cells and the foundations each a line of its own, with its label. */
function labelHeaders(lines: readonly Line[]): Line[] {
  const isBare = ({ text }: Line): boolean =>
    !/:|\p{L}{5}/u.test(text.replace(/empty/gi, '')) && !headerLabel(text) && !labelOf(text);
  const written = lines.filter(({ text }) => text.trim() && !isRule(text));
  const texts = new Map<Line, string[]>();
  for (const [index, line] of written.entries()) {
    const [label, display] = [headerLabel(line.text), DISPLAY.exec(line.text)];
    const [under, next] = written.slice(index + 1, index + 3);
    // An empty `Freecells:`, or the title `FreeCell`, may have the first of several columns under it.
    const isFirst = under && next?.number === under.number + 1 && isBare(next);
    const isOpen = isFirst && (/cel.*:|cell\s*$/i.test(line.text) || countWords(under) > 4);
    if (label?.trim() === line.text.trim() && under && isBare(under) && !isOpen)
      texts.set(line, []).set(under, [`${label.replace(/:?$/, ':')} ${under.text.trim()}`]);
    else if (label) texts.set(line, line.text.split(NEXT_HEADER));
    else if (display) texts.set(line, [`Cells: ${display[1]}`, `Home: ${display[2]}`]);
  }
  return lines.flatMap((line) => texts.get(line)?.map((text) => ({ ...line, text })) ?? line);
}

/** The spelling that finds the most of the deck. Dutch must win by two cards, so that one typo stays a typo. */
function chooseSpelling(lines: readonly Line[]): Spelling {
  // Foundations are often written suit first on a board that is not, and late in a game they outnumber its cards.
  const text = lines.flatMap((line) => (FOUNDATIONS_LABEL.test(line.text) ? [] : line.text)).join('\n');
  const found = SPELLINGS.map((spelling) => {
    const cards = tokenise(text, spelling).filter(isCard);
    return new Set(cards.map(({ card }) => card)).size - (spelling.dutch ? 1 : 0);
  });
  return SPELLINGS[found.indexOf(Math.max(...found))] as Spelling;
}

/** `H-7 C-A D-0 S-2`, `7h 2s` or `hearts: 7`. A pile may be listed card by card, and 0 is an empty one. */
function takeFoundations(found: Sections, line: number, text: string): void {
  const readings = SPELLINGS.filter(({ dutch }) => dutch === found.spelling.dutch).map((spelling) =>
    tokenise(text, spelling).filter((token) => !/^\D*0\D*$/.test(token.text)),
  );
  const cards = readings.find((tokens) => !tokens.some(isWord))?.map(({ card }) => card);
  if (cards && /[^\s\d,]/.test(text))
    found.foundations = { line, cards: [...(found.foundations?.cards ?? []), ...cards] };
  if (/^(?:[\s,]+\d\d?){4}\s*$/.test(text)) found.ranks = { number: line, text: text.trim() };
  else if (!cards) found.error ??= { code: 'bad-foundations', line, text: text.trim() };
}

function takeCells(found: Sections, line: number, text: string, label: string): void {
  // An empty field before a card is an empty cell. Those after the last card are a spreadsheet's padding.
  const tokens = tokenise(text.replace(/([,;\t])(?=\1{1,7}[^,;\s])/g, '$1-'), found.spelling);
  let slots = !tokens[0] && /[^s] ?\b[\da-h]:$/i.test(label) ? [null] : tokens.map(({ card }) => card);
  // fc-solve prints each cell four characters wide, with no mark in an empty one.
  const places = tokens.map(({ end }) => end / 4 - 1);
  if (!slots.includes(null) && places.every((at) => Number.isInteger(at) && at < 8))
    slots = Array.from({ length: (places.at(-1) ?? -1) + 1 }, (_, at) => slots[places.indexOf(at)] ?? null);
  found.cells = { line, slots: [...(found.cells?.slots ?? []), ...slots].slice(0, 80) };
  const stray = tokens.find(isWord);
  if (stray) found.error ??= { code: 'not-a-card', line, text: stray.text };
}

export function readSections(written: readonly Line[]): Sections {
  const lines = labelHeaders(written);
  const found: Sections = { spelling: chooseSpelling(lines), table: [], prose: [], numbers: [] };
  // A number before the cards of one line alone is a card that lost its suit.
  const isNumbered = lines.filter(({ text }) => /\d/.test(labelOf(text)?.text ?? '')).length > 1;
  let blanksBefore = 0;
  for (const { number, text } of lines) {
    const header = headerLabel(text) ?? '';
    const label = isNumbered || !/^\W*\d+\s/.test(text) ? labelOf(text) : undefined;
    const rest = text.slice((header || (label?.text ?? '')).length);
    const tokens = tokenise(rest.padStart(text.length), found.spelling);
    const cards = tokens.filter((token): token is Token & { card: Card } => token.card !== null);
    const line = { number, text, label, tokens, cards, blanksBefore };
    const names = columnHeadings(tokenise(text, SPELLINGS[0] as Spelling));
    const isTitle = !cards.some(isCard) && (cards.length > 1 || !!label?.word) && !label?.isColumn;
    const isHeading = /^\W*(?:tableau:\s*$|freecell: *\p{L}{3})/iu.test(text) && !cards.some(isCard);
    const isHeader =
      header.endsWith(':') || (header && tokens[0] && !isProse(tokens) && !/^[ #]*\d+$/.test(rest));

    if (names) found.headings ??= { ...line, tokens: names };
    else if (isHeading) found.prose.push(line);
    else if (isHeader && FOUNDATIONS_LABEL.test(text)) takeFoundations(found, number, rest);
    else if (isHeader) takeCells(found, number, rest, header);
    else if (/^[\s,;"]*(?:\d\d?(?:[\s,;"]+|$))+$/.test(text)) found.numbers.push(number);
    else if (isProse(tokens) || isTitle) found.prose.push(line);
    else if (isRule(text) || (!cards[0] && !label && tokens.length !== 1)) blanksBefore++;
    else found.table.push(line);
    if (found.table.at(-1) === line) blanksBefore = 0;
  }
  return found;
}
