import { fail, ok, type Result } from '../engine/result.ts';
import { decodePicture } from './decode.ts';
import type { PictureError } from './limits.ts';
import { type PictureReading, readTable } from './read-table.ts';

/** Reads the board in a picture's file. It keeps nothing of the picture. */
export async function readPicture(bytes: Uint8Array): Promise<Result<PictureReading, PictureError>> {
  const pixels = await decodePicture(bytes);
  if (!pixels.ok) return pixels;
  const reading = readTable(pixels.value);
  return reading ? ok(reading) : fail({ code: 'no-table' });
}
