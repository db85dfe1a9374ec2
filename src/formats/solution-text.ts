// What people paste as a solution has more in it than moves: a title, or all that fc-solve printed.
import { parseDealNumber } from '../engine/deals.ts';
import { CELLS, COLUMNS, HOME, type Pile } from '../engine/piles.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { LINE_BREAK } from './board-text/lines.ts';
import { pileMoveText, splitNotation } from './notation-text.ts';

export interface SolutionText {
  /** The moves alone, in standard notation. */
  readonly notation: string;
  /** The deal that a title names. */
  readonly deal?: number;
  /** The first position that fc-solve printed. */
  readonly board?: string;
}

export interface SolutionTextError {
  readonly code: 'no-moves-printed' | 'not-solved';
}

const OPENING = /^\s*(?:-=){3}/;
const STEP_END = /^\s*={5}/;
const CLOSING = /^\s*This game is solve?able/i;
const GAVE_UP = /^\s*(?:I could not solve this game|Iterations count exceeded)/i;
const STATE_HEADER = /\bH-\w\w? +C-\w\w? +D-\w\w? +S-\w/;

const SPELLED_MOVE =
  /^\s*Move (?:a|(?<count>\d\d?)) cards? from (?<from>stack|freecell) (?<source>[0-7]) to (?:(?<to>stack|freecell) (?<target>[0-7])|the foundations)\s*$/;

/** fc-solve counts its stacks and cells from 0. */
const pileNamed = (kind?: string, index?: string): Pile =>
  kind ? ((kind === 'stack' ? COLUMNS : CELLS)[Number(index)] as Pile) : HOME;

function spelledMove(line: string): string | undefined {
  const { count, from, source, to, target } = SPELLED_MOVE.exec(line)?.groups ?? {};
  if (!from) return undefined;
  return pileMoveText({
    from: pileNamed(from, source),
    to: pileNamed(to, target),
    count: count ? Number(count) : undefined,
  });
}

function readSolverOutput(lines: readonly string[]): Result<SolutionText, SolutionTextError> {
  const header = lines.findIndex((line) => STATE_HEADER.test(line));
  const isMove = (line: string): boolean => /^\s*Move\b/.test(line);
  // Between printed positions only the lines that say "Move" are moves.
  const written = lines.filter((line) => (header < 0 ? !STEP_END.test(line) : isMove(line)));
  if (header >= 0 && written.length === 0) return fail({ code: 'no-moves-printed' });

  const notation = written.map((line) => spelledMove(line) ?? line.replace(/^\s*Move:/, '')).join('\n');
  const opensWithBoard = header >= 0 && header < lines.findIndex(isMove);
  const end = lines.findIndex((line, index) => index > header && (STEP_END.test(line) || isMove(line)));
  return ok({ notation, board: opensWithBoard ? lines.slice(header, end).join('\n') : undefined });
}

const DEAL_IN_TITLE =
  /(?:^\W*#|(?:game|deal|freecell|spel|חלוקה|משחק)(?: (?:no|nr|number|nummer|מספר)\.?)?[\s:#]{0,3})(?<deal>-?\d+(?:[,.]\d{3})*)(?![a-z\d])/iu;

/** A line of moves with a slip in it is no title: most of its words are still moves. */
function isTitle(line: string): boolean {
  const words = line.split(/[\s,;]+/).filter(Boolean);
  const moves = words.filter((word) => splitNotation(word).unreadable === undefined);
  const hasName = words.some((word) => /\p{L}{3}/u.test(word) && !moves.includes(word));
  return (
    words.length === 0 ||
    /^\s*#/.test(line) ||
    (hasName && (moves.length * 2 < words.length || (words.length <= 6 && DEAL_IN_TITLE.test(line))))
  );
}

function readWritten(lines: readonly string[]): SolutionText {
  const untitled = lines.findIndex((line) => !isTitle(line));
  const first = Math.max(untitled, 0);
  const named = lines.slice(0, first).map((line) => DEAL_IN_TITLE.exec(line)?.groups?.deal);
  const deal = parseDealNumber(named.find(Boolean) ?? '');
  return { notation: lines.slice(first).join('\n'), deal: deal.ok ? deal.value : undefined };
}

export function readSolutionText(text: string): Result<SolutionText, SolutionTextError> {
  const all = text.split(LINE_BREAK);
  if (all.some((line) => GAVE_UP.test(line))) return fail({ code: 'not-solved' });

  // A copy from a terminal has the command before the output, and a prompt after it.
  const opening = all.findIndex((line) => OPENING.test(line));
  const closing = all.findIndex((line) => CLOSING.test(line));
  const lines = all.slice(opening + 1, closing > opening ? closing : undefined);
  const isFromSolver =
    opening >= 0 || lines.some((line) => STATE_HEADER.test(line) || SPELLED_MOVE.test(line));
  return isFromSolver ? readSolverOutput(lines) : ok(readWritten(lines));
}
