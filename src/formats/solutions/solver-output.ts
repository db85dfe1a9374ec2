// What fc-solve prints: moves in words or in notation, perhaps with a position after each.
import { fail, ok, type Result } from '../../engine/result.ts';

export const OPENING = /^(?:-=){3}/;
const CLOSING = /^(?:This game is solve?able|Total number of states|This scan generated)/i;
export const GAVE_UP = /^(?:I could not solve this game|Iterations count exceeded)/i;
const STEP_END = /^\s*={5}/;
export const STATE_HEADER = /\bH-\w\w? +C-\w\w? +D-\w\w? +S-\w/;

export interface SolverOutputError {
  readonly code: 'no-moves-printed' | 'not-solved';
}

const isMove = (line: string): boolean => /^\s*Move\b/.test(line);

/** Gives the lines with moves, and the first position if it comes before them. */
export function readSolverOutput(
  all: readonly string[],
): Result<{ moves: string[]; board?: string }, SolverOutputError> {
  if (all.some((line) => GAVE_UP.test(line.trim()))) return fail({ code: 'not-solved' });
  // A copy from a terminal has a prompt after the output.
  const closing = all.findIndex((line) => CLOSING.test(line.trim()));
  const lines = all.slice(0, closing < 0 ? undefined : closing);
  const header = lines.findIndex((line) => STATE_HEADER.test(line));
  // Between printed positions only the lines that say "Move" are moves.
  const written = header < 0 ? lines : lines.filter(isMove);
  if (header >= 0 && written.length === 0) return fail({ code: 'no-moves-printed' });

  const end = lines.findIndex((line, index) => index > header && (STEP_END.test(line) || isMove(line)));
  return ok({
    moves: written.map((line) => line.replace(/^\s*Move:/, '')),
    board: header >= 0 && header < lines.findIndex(isMove) ? lines.slice(header, end).join('\n') : undefined,
  });
}
