// Finds the solutions in a text, a line at a time, so that a list of any length can be streamed through it.
//   readSolutions('#617\n83 53 6a ...', false)   gives one entry, with deal 617 and its moves
// A text is *blocks*, each a title and lines of moves, or a *list* with a whole solution in each row.
import { type DealError, parseDealNumber } from '../engine/deals.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { GameName } from '../engine/rules.ts';
import { LINE_BREAK } from './board-text/lines.ts';
import { isFirstNumbered, readMoves, type ParsedMoves } from './solutions/moves.ts';
import {
  endsInQuotes,
  type Heading,
  readHeading,
  readJsonRow,
  readPlainRow,
  readRecord,
  type Row,
  type RowError,
} from './solutions/rows.ts';
import {
  GAVE_UP,
  OPENING,
  readSolverOutput,
  type SolverOutputError,
  STATE_HEADER,
} from './solutions/solver-output.ts';
import { addToTitle, dealNamed, isNotation, isProse, mayHoldMove, type Title } from './solutions/title.ts';

/** Characters in one solution. fc-solve's longest form takes about 450 a move. */
export const MAX_SOLUTION_SIZE = 300_000;

/** No row of a numbered table has this many characters of moves, and hardly a solution has fewer. */
const WHOLE_SOLUTION = 60;

export interface WrittenSolution {
  readonly deal?: number;
  readonly game?: GameName;
  readonly cells?: number;
  /** The first position that fc-solve printed. */
  readonly board?: string;
  readonly parsed: ParsedMoves;
}

export type SolutionTextError =
  SolverOutputError | RowError | DealError | { readonly code: 'too-long'; readonly limit: number };

export interface Entry {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly isRow: boolean;
  /** Undefined for a row that says that its deal was not won. */
  readonly solution: Result<WrittenSolution | undefined, SolutionTextError>;
}

/** A solution that takes several lines. */
interface Block {
  readonly line: number;
  title: Title;
  /** Its title is a number alone, so it cannot be the title of a list. */
  isBare?: boolean;
  isFromSolver?: boolean;
  size: number;
  /** The title's first line, to quote if nothing follows it. */
  prose?: string;
  /** The first line of the title that may be a move. */
  passedOver?: string;
  readonly lines: string[];
}

const hasContent = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
const isComment = (line: string): boolean => /^#(?!\d|N\/A|[A-Z/0]+[!?])/.test(line);

function solutionOf(
  title: Title,
  lines: readonly string[],
  { board, passedOver }: { board?: string; passedOver?: string } = {},
): Entry['solution'] {
  if (title.deal === '') return fail({ code: 'no-deal-number' });
  const deal = title.deal === undefined ? ok(undefined) : parseDealNumber(title.deal);
  if (!deal.ok) return deal;
  const written = lines.map((line) => line.trim()).filter((line) => hasContent(line) && !isComment(line));
  const end = written.length > 1 ? written.findLastIndex((line) => !isProse(line)) + 1 : 0;
  const parsed = readMoves(written.slice(0, end || undefined));
  passedOver ??= parsed.passedOver ?? written.slice(end || written.length).find(mayHoldMove);
  return ok({ ...title, deal: deal.value, board, parsed: { ...parsed, passedOver } });
}

function readBlock({ title, lines, isFromSolver, size, prose, passedOver }: Block): Entry['solution'] {
  if (size > MAX_SOLUTION_SIZE) return fail({ code: 'too-long', limit: MAX_SOLUTION_SIZE });
  if (!isFromSolver)
    return solutionOf(title, lines.length === 0 && prose && !title.deal ? [prose] : lines, { passedOver });
  const printed = readSolverOutput(lines);
  return printed.ok ? solutionOf(title, printed.value.moves, printed.value) : printed;
}

export class SolutionReader {
  readonly #hasStart: boolean;
  #found: Entry[] = [];
  #number = 0;
  #block?: Block;
  #heading?: Heading;
  /** Set once the text has shown itself to be a list: the rules that its title names. */
  #listRules?: Title;
  #openRecord?: { line: number; text: string };

  /** With `hasStart`, a deal or a board is known already, so `83 53 6a` is three moves and not deal 83. */
  constructor(hasStart: boolean) {
    this.#hasStart = hasStart;
  }

  /** Takes the next line, and gives the entries that it completes. */
  read(line: string): Entry[] {
    this.#number++;
    this.#take(line.replace(/\p{Cf}/gu, ''));
    return this.#found.splice(0);
  }

  end(): Entry[] {
    if (this.#openRecord) this.#addRow(fail({ code: 'bad-quotes' }), this.#openRecord.line);
    this.#closeBlock();
    return this.#found.splice(0);
  }

  #take(raw: string): void {
    const line = raw.trim();
    if (this.#openRecord) return this.#takeRecord(raw);
    if (line.startsWith('{')) return this.#addRow(readJsonRow(line));
    const heading = isComment(line) ? undefined : readHeading(raw);
    if (heading) {
      // Above a heading, a line such as "Exported: 2024-03-01" belongs to the title, whatever it looks like.
      const block = this.#block;
      if (block && !block.title.deal && block.lines.every((one) => one.length < WHOLE_SOLUTION))
        block.size = 0;
      this.#startList();
      this.#heading = heading;
    } else if (this.#heading) {
      if (hasContent(line) && !isComment(line)) this.#takeRecord(raw);
    } else if (OPENING.test(line) || GAVE_UP.test(line)) {
      if (this.#block?.isFromSolver) this.#closeBlock();
      // What came before is the command, or its input.
      const block = this.#openBlock();
      block.isFromSolver = true;
      block.lines.length = 0;
      if (GAVE_UP.test(line)) block.lines.push(line);
    } else this.#takeText(raw, line);
  }

  #takeRecord(raw: string): void {
    const open = this.#openRecord;
    const record = open
      ? { line: open.line, text: `${open.text}\n${raw}` }
      : { line: this.#number, text: raw };
    const goesOn = open ? raw.split('"').length % 2 === 1 : endsInQuotes(raw);
    this.#openRecord = goesOn && record.text.length <= MAX_SOLUTION_SIZE ? record : undefined;
    if (!this.#openRecord) this.#addRow(readRecord(record.text, this.#heading as Heading), record.line);
  }

  #takeText(raw: string, line: string): void {
    const block = this.#block;
    if (!hasContent(line)) return block?.isFromSolver ? this.#addLine(raw) : undefined;
    if (STATE_HEADER.test(line)) this.#openBlock().isFromSolver = true;
    if (this.#block?.isFromSolver && !/^(?:#\d|game|deal)/i.test(line)) return this.#addLine(raw);

    const row = readPlainRow(line);
    if (row && this.#isRow(row, line)) return this.#addRow(ok(row));
    if (this.#listRules && !block && (isComment(line) || !isProse(line) || !dealNamed(line)))
      return isComment(line) ? undefined : this.#addRow(fail({ code: 'no-deal-number' }));

    const isNumberAlone =
      row && !row.moves && (line.startsWith('#') || !isNotation(line) || (!block && !this.#hasStart));
    const isNumberFirst = row && /^#|^\d+:/.test(line) && isNotation(row.moves) && !block?.lines.length;
    if (isNumberAlone || (isNumberFirst && !isFirstNumbered(line))) {
      this.#addTitle(`#${row.deal?.replace('#', '')}`).isBare = true;
      return row.moves ? this.#addLine(row.moves) : undefined;
    }

    const [, before = '', after = ''] = /^(.{1,80}):\s*(\w\w.*)$/.exec(line) ?? [];
    if (/[a-h]/i.test(after) && !isComment(line) && isProse(before) && isNotation(after)) {
      this.#addTitle(before);
      return this.#addLine(after);
    }
    const opensAnother = /^(?:#\d|(?:game|deal|freecell|baker|eight|spel)\W?)/i.test(line) && dealNamed(line);
    if ((!block?.lines.length || opensAnother) && isProse(line)) this.#addTitle(line);
    else this.#addLine(line);
  }

  #isRow({ deal = '', moves }: Row, line: string): boolean {
    const block = this.#block;
    if (this.#listRules && !block) return true;
    if (block?.lines.length || !moves || (line.startsWith('#') && isProse(moves))) return false;
    const isWhole = moves.length >= WHOLE_SOLUTION;
    const couldBeMoves = isNotation(deal) && !deal.startsWith('#') && !/^\d+[:\t]/.test(line);
    if (this.#hasStart || block?.title.deal)
      return isWhole && !couldBeMoves && !isProse(moves) && !block?.isBare;
    return true;
  }

  #openBlock(): Block {
    return (this.#block ??= { line: this.#number, title: {}, size: 0, lines: [] });
  }

  #addTitle(line: string): Block {
    const [deal, known] = [dealNamed(line), this.#block];
    if (
      deal &&
      (known?.lines.length
        ? deal !== known.title.deal || !/\s\D+\s/.test(line)
        : known?.isBare && /^#\d+$/.test(line))
    )
      this.#closeBlock();
    const block = this.#openBlock();
    block.title = addToTitle(block.title, line);
    if (!isComment(line)) block.prose ??= line;
    if (!isComment(line) && mayHoldMove(line)) block.passedOver ??= line;
    return block;
  }

  #addLine(line: string): void {
    const block = this.#openBlock();
    block.size += line.length + 1;
    if (block.size <= MAX_SOLUTION_SIZE) block.lines.push(line);
  }

  #closeBlock(): void {
    const block = this.#block;
    if (block && (block.size > 0 || block.prose || block.isFromSolver))
      this.#found.push({ line: block.line, isRow: false, solution: readBlock(block) });
    this.#block = undefined;
  }

  #startList(): void {
    const block = this.#block;
    const isListTitle = block && block.size === 0 && !block.isBare;
    this.#listRules ??=
      isListTitle && block.prose ? { game: block.title.game, cells: block.title.cells } : {};
    if (isListTitle) this.#block = undefined;
    this.#closeBlock();
  }

  #addRow(row: Result<Row | undefined, RowError>, line = this.#number): void {
    this.#startList();
    const solution = !row.ok
      ? row
      : row.value
        ? solutionOf({ ...this.#listRules, deal: row.value.deal }, row.value.moves.split('\n'))
        : ok(undefined);
    this.#found.push({ line, isRow: true, solution });
  }
}

export function readSolutions(text: string, hasStart: boolean): Entry[] {
  const reader = new SolutionReader(hasStart);
  const lines = text.split(LINE_BREAK);
  return [...lines.flatMap((line) => reader.read(line)), ...reader.end()];
}
