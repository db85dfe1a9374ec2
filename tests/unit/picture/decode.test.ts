import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { decodePicture } from '../../../src/picture/decode.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from '../../../src/picture/limits.ts';

const plain = (width: number, height: number, background = '#c81e1e') =>
  sharp({ create: { width, height, channels: 4, background } });

test.each(['png', 'jpeg', 'webp'] as const)(
  'a %s is decoded, and turned as its EXIF says',
  async (format) => {
    const { value } = await decodePicture(
      await plain(40, 20).withMetadata({ orientation: 6 }).toFormat(format).toBuffer(),
    );
    expect([value.width, value.height, value.data.length]).toEqual([20, 40, 2400]);
    expect(Math.abs(value.data[0] - 200)).toBeLessThan(4);
  },
);

test.each([
  ['grey', () => plain(4, 4).toColourspace('b-w').png()],
  ['16-bit', () => plain(4, 4).toColourspace('rgb16').png()],
  ['paletted', () => plain(4, 4).png({ palette: true })],
  ['CMYK', () => plain(4, 4).toColourspace('cmyk').jpeg()],
  ['transparent', () => plain(4, 4, '#0000').png()],
])('a %s picture comes out as three bytes a pixel', async (_, picture) => {
  expect((await decodePicture(await picture().toBuffer())).value.data).toHaveLength(48);
});

test('other formats are refused, though the decoder knows them', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>');
  for (const bytes of [
    svg,
    await plain(4, 4).gif().toBuffer(),
    await plain(4, 4).tiff().toBuffer(),
    Buffer.alloc(0),
  ])
    expect((await decodePicture(bytes)).error).toEqual({ code: 'picture-format' });
});

test('a file that is cut short is damaged', async () => {
  const bytes = await plain(400, 400).png().toBuffer();
  for (const length of [10, bytes.length / 2])
    expect((await decodePicture(bytes.subarray(0, length))).error).toEqual({ code: 'picture-damaged' });
});

test('a small file that claims a huge size is refused by its header', async () => {
  const bytes = await plain(4, 4).png().toBuffer();
  bytes.writeUInt32BE(30_000, 16);
  bytes.writeUInt32BE(20_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  const refusal = { code: 'picture-pixels', width: 30_000, height: 20_000, limit: MAX_PICTURE_PIXELS };
  expect((await decodePicture(bytes)).error).toEqual(refusal);
});

test('a file over the limit is refused', async () => {
  const bytes = Buffer.concat([await plain(4, 4).png().toBuffer()], MAX_PICTURE_BYTES + 1);
  expect((await decodePicture(bytes)).error).toEqual({ code: 'picture-bytes', limit: MAX_PICTURE_BYTES });
});

test('a 5K desktop is let through, and shrunk to 4K', async () => {
  const { value } = await decodePicture(await plain(5120, 2880).jpeg().toBuffer());
  expect([value.width, value.height]).toEqual([3840, 2160]);
});
