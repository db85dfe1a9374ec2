// Reading an uploaded picture, as a job on one of the solver's threads.
import { fail, ok, type Result } from '../../engine/result.ts';
import { decodePicture } from '../../picture/decode.ts';
import type { PictureError } from '../../picture/limits.ts';
import { previewOf } from '../../picture/preview.ts';
import { type PictureReading, readTable } from '../../picture/read-table.ts';
import type { JobCall } from '../../solver/job.ts';

export type SentPicture = Result<PictureReading & { readonly preview: string }, PictureError>;

export async function readSentPicture({ input }: Pick<JobCall<Uint8Array>, 'input'>): Promise<SentPicture> {
  const pixels = await decodePicture(input);
  if (!pixels.ok) return pixels;
  const reading = readTable(pixels.value);
  return reading ? ok({ ...reading, preview: await previewOf(pixels.value) }) : fail({ code: 'no-table' });
}
