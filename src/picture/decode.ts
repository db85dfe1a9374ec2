import sharp from 'sharp';
import { fail, ok, type Result } from '../engine/result.ts';
import { isPicture, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, type PictureError } from './limits.ts';
import type { Pixels } from './pixels.ts';

/** A 4K desktop, whose smallest cards need every pixel. A larger picture is shrunk to this many. */
const WORKING_PIXELS = 3840 * 2160;

// libvips would otherwise keep recent pictures in memory, and use every core for one.
sharp.cache(false);
sharp.concurrency(1);

/** Unpacks a PNG, JPEG or WebP file, turned as its EXIF says. Its size is checked from its header, before any pixel. */
export async function decodePicture(bytes: Uint8Array): Promise<Result<Pixels, PictureError>> {
  // libvips reads SVG, TIFF and more, and none of those readers should see a stranger's file.
  if (!isPicture(bytes)) return fail({ code: 'picture-format' });
  if (bytes.length > MAX_PICTURE_BYTES) return fail({ code: 'picture-bytes', limit: MAX_PICTURE_BYTES });
  try {
    const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
    const { width, height } = (await picture.metadata()).autoOrient;
    if (width * height > MAX_PICTURE_PIXELS)
      return fail({ code: 'picture-pixels', width, height, limit: MAX_PICTURE_PIXELS });
    const scale = Math.sqrt(WORKING_PIXELS / (width * height));
    if (scale < 1) picture.resize(Math.ceil(width * scale));
    // Cards on a transparent table need a table that is not their own colour.
    const { data, info } = await picture
      .flatten({ background: '#063' })
      .raw()
      .toBuffer({ resolveWithObject: true });
    return ok({ width: info.width, height: info.height, channels: 3, data });
  } catch {
    return fail({ code: 'picture-damaged' });
  }
}
