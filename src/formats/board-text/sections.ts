import type { Suit } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { slotsOf, type WrittenCells } from './cells.ts';
import {
  type CardLine,
  type ClassifiedLine,
  classify,
  type HeadingLine,
  type ProseLine,
} from './classify.ts';
import { readFoundations } from './foundations.ts';
import type { Line } from './lines.ts';
import type { BoardError } from './report.ts';
import { type Spelling, SPELLINGS } from './spelling.ts';
import { wordsOf } from './tokens.ts';
import { unfold } from './unfold.ts';

export interface WrittenFoundations {
  readonly line: number;
  readonly tops: ReadonlyMap<Suit, number>;
}

/** A board's text, sorted by what each line is. */
export interface Sections {
  /** `blanksBefore` counts the blank lines since the line of cards before it. */
  readonly table: readonly (CardLine & { readonly blanksBefore: number })[];
  readonly headings?: HeadingLine;
  readonly cells?: WrittenCells;
  readonly foundations?: WrittenFoundations;
  readonly prose: readonly ProseLine[];
}

/** A header whose cards are on the next line takes that line, if something other than bare cards comes after it. */
function joinHeaders(lines: readonly ClassifiedLine[], spelling: Spelling): ClassifiedLine[] {
  const isBare = (line?: ClassifiedLine): line is CardLine => line?.kind === 'cards' && !line.label;
  return lines.map((line, index) => {
    const header = lines[index - 1];
    const wantsCells = header?.kind === 'cells' && header.slots.length === 0;
    const wantsTops = header?.kind === 'foundations' && header.tops.size === 0;
    if (!wantsCells && !wantsTops) return line;
    const next = lines.find(({ kind }, later) => later > index && kind !== 'blank');
    if (!next || isBare(next) || !(isBare(line) || line.kind === 'prose')) return line;

    const tops = wantsTops && readFoundations(line.text, spelling);
    if (tops) return { ...line, kind: 'foundations', tops };
    return wantsCells && isBare(line) && line.tokens.length <= 8
      ? { ...line, kind: 'cells', slots: slotsOf(line.tokens) }
      : line;
  });
}

/** Names the first line of a board whose suits were left out, or lost in saving. */
function findSuitless(lines: readonly ClassifiedLine[]): Line | undefined {
  const { ranks, suits } = SPELLINGS[0] as Spelling;
  const suitless = lines.filter(({ kind, text }) => {
    const words = wordsOf(text.toLowerCase()).map((word) => word.text);
    const bare = words.filter((word) => ranks.has(word)).length;
    return (
      kind !== 'headings' && bare >= 4 && bare >= words.length - 1 && !words.some((word) => suits.has(word))
    );
  });
  const hasCards = lines.some((line) => line.kind === 'cards' && line.cards.length > 0);
  return suitless.length >= (hasCards ? 4 : 1) ? suitless[0] : undefined;
}

export function readSections(text: readonly Line[], spelling: Spelling): Result<Sections, BoardError> {
  const classified = unfold(text, spelling).flatMap((line) => classify(line, spelling));
  const lines = joinHeaders(classified, spelling);
  const suitless = findSuitless(lines);
  if (suitless) return fail({ code: 'no-suits', line: suitless.number, text: suitless.text.trim() });

  const table: Sections['table'][number][] = [];
  const prose: ProseLine[] = [];
  let headings: HeadingLine | undefined;
  let cells: WrittenCells | undefined;
  let foundations: WrittenFoundations | undefined;
  let blanks = 0;
  for (const line of lines) {
    switch (line.kind) {
      case 'not-a-card':
      case 'bad-foundations':
        return fail({ code: line.kind, line: line.number, text: line.text });
      case 'cards':
        table.push({ ...line, blanksBefore: table.length > 0 ? blanks : 0 });
        blanks = 0;
        break;
      case 'blank':
        blanks++;
        break;
      case 'prose':
        prose.push(line);
        break;
      case 'headings':
        headings ??= line;
        break;
      case 'cells':
        cells = { line: line.number, slots: [...(cells?.slots ?? []), ...line.slots] };
        break;
      case 'foundations':
        foundations = { line: line.number, tops: new Map([...(foundations?.tops ?? []), ...line.tops]) };
    }
  }
  return ok({ table, headings, cells, foundations, prose });
}
