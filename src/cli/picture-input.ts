import { type Card } from '../engine/cards.ts';
import { dealStartingWith } from '../engine/recognise.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { parseChosen, type ReadBoard } from '../formats/board-text/read.ts';
import { inferRules } from '../formats/board-text/infer-rules.ts';
import type { PictureError } from '../picture/limits.ts';
import { readPicture } from '../picture/read-picture.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';
import type { RulesOptions } from './search-options.ts';
import { counted } from './solve-output.ts';

/** A board from a file, with the reader's notes in English. */
export interface FileBoard extends Omit<ReadBoard, 'notes'> {
  readonly notes: readonly string[];
  /** The deal that the game came from, even if moves have been made since. */
  readonly origin: number | null;
  readonly doubtful: readonly Card[];
}

function describe(error: PictureError): string {
  switch (error.code) {
    case 'picture-format':
      return 'That is neither plain text nor a picture that can be read. Give a text file, or a PNG, JPEG or WebP screenshot.';
    case 'picture-bytes':
      return `The picture is over ${error.limit / 2 ** 20} MB. Crop it to the game, or save it as a JPEG.`;
    case 'picture-pixels':
      return `The picture is ${error.width} by ${error.height} pixels, and the limit is ${error.limit / 1e6} million. Crop it to the game.`;
    case 'picture-damaged':
      return 'The picture is damaged or cut short. Save it again.';
    case 'no-table':
      return 'No FreeCell table found in the picture. It must be a screenshot that shows all eight columns, the cells and the foundations.';
  }
}

/** Reads a board from a picture, with the refusal in English. A picture does not tell the rules, so the options do. */
export async function readPictureInput(
  bytes: Uint8Array,
  options: RulesOptions,
): Promise<Result<FileBoard, string>> {
  const chosen = parseChosen(options.game, options.cells);
  if (!chosen.ok) return fail(explain(errors, chosen.error));
  const reading = await readPicture(bytes);
  if (!reading.ok) return fail(describe(reading.error));
  const { position: seen, doubtful, deal: origin } = reading.value;
  const { rules, cells } = inferRules(seen.columns, seen.cells, chosen.value);
  if (cells.length > rules.cells)
    return fail(
      `The picture has ${counted(cells.length, 'card')} in cells, but this game has ${counted(rules.cells, 'cell')}.`,
    );
  const position = { ...seen, cells };
  return ok({ position, rules, deal: dealStartingWith(position, rules), origin, doubtful, notes: [] });
}
