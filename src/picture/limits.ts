// What a picture may be. This file loads neither the decoder nor the networks, so a request's thread can use it.

/** A PNG of a 4K desktop with a photograph on it is about 15 MB. */
export const MAX_PICTURE_BYTES = 20 * 1024 * 1024;

/** A 5K desktop has 14.7 million, and the largest phones have 6.3 million. */
export const MAX_PICTURE_PIXELS = 16_000_000;

export type PictureError =
  | { readonly code: 'picture-format' }
  | { readonly code: 'picture-bytes'; readonly limit: number }
  | {
      readonly code: 'picture-pixels';
      readonly width: number;
      readonly height: number;
      readonly limit: number;
    }
  | { readonly code: 'picture-damaged' }
  | { readonly code: 'no-table' };

const SIGNATURES = /^(\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP)/s;

/** Whether the file begins as a PNG, a JPEG or a WebP does. */
export const isPicture = (bytes: Uint8Array): boolean =>
  SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)));
