import type { Card } from '../engine/cards.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { describeReading } from '../features/solve/reading.ts';
import { reading } from '../features/solve/reading-messages/en.ts';
import { parseChosen, readBoard, type ReadBoard } from '../formats/board-text/read.ts';
import type { Layout, Reading } from '../formats/board-text/report.ts';
import { writeBoard } from '../formats/board-text/write.ts';
import { readBoardBytes } from '../platform/board-file.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';

export type BoardInput = Omit<ReadBoard, 'notes'> & { readonly notes: readonly string[] };

export interface FileBoard extends BoardInput {
  /** The deal that the game came from, even if moves have been made since. */
  readonly origin: number | null;
  readonly doubtful: readonly Card[];
}

function offer({ position, choice }: Reading): string {
  const flags = Object.entries(choice).map(([name, value]) => `--${name} ${value}`);
  return `With ${flags.join(' ')}:\n${writeBoard(position).trimEnd()}`;
}

/** Reads a board with the notes, or the refusal, in English. Options that are left out come from the board. */
export function readBoardInput(
  input: string | Uint8Array,
  options: { game?: string; cells?: string; layout?: Layout } = {},
): Result<BoardInput, string> {
  const chosen = parseChosen(options.game, options.cells);
  if (!chosen.ok) return fail(explain(errors, chosen.error));
  const wanted = { ...chosen.value, layout: options.layout };
  const board = typeof input === 'string' ? readBoard(input, wanted) : readBoardBytes(input, wanted).board;
  if (!board.ok) {
    const offers = board.error.code === 'ambiguous' ? board.error.readings.map(offer) : [];
    return fail([describeReading(reading, board.error), ...offers].join('\n\n'));
  }
  return ok({ ...board.value, notes: board.value.notes.map((note) => describeReading(reading, note)) });
}
