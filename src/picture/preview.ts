import sharp from 'sharp';
import type { Pixels } from './pixels.ts';

/** Enough to read the cards by. */
const LONGEST_SIDE = 1400;

/** Small enough to go back and forth with a form. */
const MOST_BYTES = 300_000;

/** A smaller copy of a picture, as a data address. */
export async function previewOf(picture: Pixels, side = LONGEST_SIDE): Promise<string> {
  const { data, width, height } = picture;
  const bytes = await sharp(data, { raw: { width, height, channels: 3 } })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 60, effort: 1 })
    .toBuffer();
  return bytes.length > MOST_BYTES
    ? previewOf(picture, side >> 1)
    : `data:image/webp;base64,${bytes.toString('base64')}`;
}
