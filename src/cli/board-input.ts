import { fail, ok, type Result } from '../engine/result.ts';
import { describeReading } from '../features/solve/reading.ts';
import { reading } from '../features/solve/reading-messages/en.ts';
import { parseChosen, readBoard, type ReadBoard } from '../formats/board-text/read.ts';
import { readBoardBytes } from '../platform/board-file.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';

export type BoardInput = Omit<ReadBoard, 'notes'> & { readonly notes: readonly string[] };

/** Reads a board with the notes, or the refusal, in English. Options that are left out come from the board. */
export function readBoardInput(
  input: string | Uint8Array,
  options: { game?: string; cells?: string } = {},
): Result<BoardInput, string> {
  const chosen = parseChosen(options.game, options.cells);
  if (!chosen.ok) return fail(explain(errors, chosen.error));
  const board =
    typeof input === 'string' ? readBoard(input, chosen.value) : readBoardBytes(input, chosen.value).board;
  if (!board.ok) return fail(describeReading(reading, board.error));
  return ok({ ...board.value, notes: board.value.notes.map((note) => describeReading(reading, note)) });
}
