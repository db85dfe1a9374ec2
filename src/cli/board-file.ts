// A board from the bytes of a file, which may be a text or a picture.
import { buriedCards, recogniseDeal } from '../engine/recognise.ts';
import { ok, type Result } from '../engine/result.ts';
import type { Layout } from '../formats/board-text/report.ts';
import { isPicture } from '../picture/limits.ts';
import { decoderFor } from '../platform/decode-text.ts';
import { type FileBoard, readBoardInput } from './board-input.ts';
import type { RulesOptions } from './search-options.ts';

export interface BoardOptions extends RulesOptions {
  readonly layout?: Layout;
}

export async function readFileBoard(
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
