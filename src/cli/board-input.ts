// Reads a board from a text or a picture, for the commands. Notes and refusals are in English.
import { buriedCards, recogniseDeal } from '../engine/recognise.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { describeReading } from '../features/solve/reading.ts';
import { reading } from '../features/solve/reading-messages/en.ts';
import { parseChosen, readBoard, type ReadBoard } from '../formats/board-text/read.ts';
import type { Layout, Reading } from '../formats/board-text/report.ts';
import { writeBoard } from '../formats/board-text/write.ts';
import { isPicture } from '../picture/limits.ts';
import { readBoardBytes } from '../platform/board-file.ts';
import { decoderFor } from '../platform/decode-text.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';
import { type FileBoard } from './picture-input.ts';
import { type RulesOptions } from './search-options.ts';

export type BoardInput = Omit<ReadBoard, 'notes'> & { readonly notes: readonly string[] };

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

export interface BoardOptions extends RulesOptions {
  readonly layout?: Layout;
}

export async function readTextOrPicture(
  bytes: Uint8Array,
  { game, cells, layout }: BoardOptions,
): Promise<Result<FileBoard, string>> {
  const text = isPicture(bytes) ? undefined : readBoardInput(bytes, { game, cells, layout });
  if (text?.ok) {
    const { deal, position, rules } = text.value;
    return ok({
      ...text.value,
      origin: deal ?? recogniseDeal(buriedCards(position.columns, rules.game)),
      doubtful: [],
    });
  }
  if (text && decoderFor(bytes)) return text;
  // Loaded only now, so that a text does not wait for the decoder and the networks.
  const { readPictureInput } = await import('./picture-input.ts');
  return readPictureInput(bytes, { game, cells });
}
