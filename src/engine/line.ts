import { isFreeMove } from './autoplay.ts';
import { applyInPlace, checkMove, type Move, type MoveError } from './moves.ts';
import { isWon, type Position } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import type { Rules } from './rules.ts';

export interface ReplayedLine {
  readonly position: Position;
  readonly won: boolean;
  /** Counted as the board counts: safe moves home are free. */
  readonly moveCount: number;
}

export interface LineError {
  /** Which of the moves was refused, from 0. */
  readonly index: number;
  readonly reason: MoveError;
}

/** Checks a list of every card movement, with no autoplay and no history kept. */
export function replayLine(
  rules: Rules,
  start: Position,
  moves: readonly Move[],
): Result<ReplayedLine, LineError> {
  const position = {
    columns: start.columns.map((column) => column.slice()),
    cells: start.cells.slice(),
    foundations: start.foundations.slice(),
  };
  let moveCount = 0;
  for (let index = 0; index < moves.length; index++) {
    const checked = checkMove(rules, position, moves[index] as Move);
    if (!checked.ok) return fail({ index, reason: checked.error });
    if (!isFreeMove(rules, position, checked.value)) moveCount++;
    applyInPlace(position, checked.value);
  }
  return ok({ position, won: isWon(position), moveCount });
}
