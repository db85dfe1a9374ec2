import { slotsOf, type WrittenCells } from './cells.ts';
import { readFoundations, type Tops } from './foundations.ts';
import { CELLS_LABEL, columnHeadings, FOUNDATIONS_LABEL, type Label, lineLabel } from './labels.ts';
import type { Line } from './lines.ts';
import type { Spelling } from './spelling.ts';
import { type CardToken, isCard, type Span, type Token, tokenise } from './tokens.ts';

/** A column or a row. One with no cards is an empty column. */
export interface CardLine extends Line {
  readonly kind: 'cards';
  readonly label?: Label;
  readonly tokens: readonly Token[];
  readonly cards: readonly CardToken[];
}

export interface HeadingLine extends Line {
  readonly kind: 'headings';
  readonly names: readonly Span[];
}

export interface ProseLine extends Line {
  readonly kind: 'prose';
  readonly tokens: readonly Token[];
}

export type ClassifiedLine =
  | CardLine
  | HeadingLine
  | ProseLine
  | (Line & { readonly kind: 'blank' })
  | (Line & { readonly kind: 'cells'; readonly slots: WrittenCells['slots'] })
  | (Line & { readonly kind: 'foundations'; readonly tops: Tops })
  | (Line & { readonly kind: 'not-a-card' | 'bad-foundations' });

const isWord = (token: Token): boolean => token.kind === 'word';

/** A sentence can hold a card or two, and "as" and "ah" are cards. */
function isProse(tokens: readonly Token[]): boolean {
  const words = tokens.filter(isWord);
  const lead = words.length - tokens.filter(isCard).length;
  return lead > 0 || (lead === 0 && words.some(({ text }) => /\p{L}{3}/u.test(text)));
}

/** The tokens after a label, less any remark in brackets, at their places in the whole line. */
function tokensFrom(text: string, from: number, spelling: Spelling): Token[] {
  const rest = text.slice(from).replace(/\([^()]{1,80}\)/g, (remark) => {
    return isProse(tokenise(remark, spelling)) ? ' '.repeat(remark.length) : remark;
  });
  return tokenise(' '.repeat(from) + rest, spelling);
}

function asFoundations(line: Line, spelling: Spelling): ClassifiedLine | undefined {
  const label = FOUNDATIONS_LABEL.exec(line.text)?.[0];
  if (label === undefined) return undefined;
  const rest = line.text.slice(label.length);
  const tops = readFoundations(rest, spelling);
  if (tops) return { ...line, kind: 'foundations', tops };
  return label.endsWith(':') ? { ...line, kind: 'bad-foundations', text: rest.trim() } : undefined;
}

function asCells(line: Line, from: number, spelling: Spelling): ClassifiedLine | undefined {
  // An empty field before a card is an empty cell. Those after the last card are a spreadsheet's padding.
  const marked = line.text.slice(0, from) + line.text.slice(from).replace(/([,;])(?=\1{1,7}[^,;\s])/g, '$1-');
  const tokens = tokensFrom(marked, from, spelling).filter(({ text }) => text !== '0');
  if (isProse(tokens) || tokens.length > 16) return undefined;
  const stray = tokens.find(isWord);
  return stray
    ? { ...line, kind: 'not-a-card', text: stray.text }
    : { ...line, kind: 'cells', slots: slotsOf(tokens, from) };
}

/** fc-solve's display has no labels: the cells are on the left of the foundations. */
function asDisplayHeader(line: Line, spelling: Spelling): ClassifiedLine[] | undefined {
  const match = /\bH-\w\w? +C-\w\w? +D-\w\w? +S-\w\w?\s*$/.exec(line.text);
  const tops = match && readFoundations(match[0], spelling);
  // Its cells end one character earlier than those after a label do.
  const cells = match && asCells({ ...line, text: ` ${line.text.slice(0, match.index)}` }, 0, spelling);
  return tops && cells ? [cells, { ...line, kind: 'foundations', tops }] : undefined;
}

function labelOf(text: string, spelling: Spelling): Label | undefined {
  const tokens = tokenise(text, spelling);
  const firstCard = tokens.find(isCard);
  const label = lineLabel(text);
  // `C1` and `10 ♠` begin like labels. Only a colon that is no separator settles it against the card.
  const endsInOnlyColon = label && text.indexOf(':') === label.end - 1 && !text.includes(':', label.end);
  if (label && (!firstCard || firstCard.start >= label.end || endsInOnlyColon)) return label;

  const end = text.slice(0, firstCard?.start ?? 0).search(/[:=][^:=]*$/) + 1;
  return end > 0 && !isProse(tokensFrom(text, end, spelling)) ? { end } : undefined;
}

function asCards(line: Line, spelling: Spelling): ClassifiedLine {
  const label = labelOf(line.text, spelling);
  const tokens = tokensFrom(line.text, label?.end ?? 0, spelling);
  if (isProse(tokens)) return { ...line, kind: 'prose', tokens };
  const stray = tokens.find(isWord);
  if (stray) return { ...line, kind: 'not-a-card', text: stray.text };

  const cards = tokens.filter(isCard);
  const isEmptyColumn = label
    ? (label.number ?? 0) <= 8
    : tokens.length === 1 && !/\W{3}|___/.test(tokens[0]?.text ?? '');
  return cards.length > 0 || isEmptyColumn
    ? { ...line, kind: 'cards', label, tokens, cards }
    : { ...line, kind: 'blank' };
}

/** What a line is, judged by itself. */
export function classify(line: Line, spelling: Spelling): ClassifiedLine[] {
  // A Markdown table's rule can start with a colon, as a column does.
  if (/^[\s|:+=-]*$/.test(line.text) && /---|-:|:-.*\|/.test(line.text)) return [{ ...line, kind: 'blank' }];
  const names = columnHeadings(line.text);
  if (names) return [{ ...line, kind: 'headings', names }];

  const cellsLabel = CELLS_LABEL.exec(line.text)?.[0];
  const header = asFoundations(line, spelling) ?? (cellsLabel && asCells(line, cellsLabel.length, spelling));
  return header ? [header] : (asDisplayHeader(line, spelling) ?? [asCards(line, spelling)]);
}
