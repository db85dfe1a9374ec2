import iconv from 'iconv-lite';
import { detect } from 'jschardet';

export type Decoder = ReturnType<typeof iconv.getDecoder>;

/** The detector's names, and the usual ones. Offered every encoding, it takes a title with one accent for Big5. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'UTF-8-SIG': 'UTF-8',
  'UTF-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'UTF-32': 'UTF-32',
  'utf-32-le': 'UTF-32LE',
  'utf-32-be': 'UTF-32BE',
  'Windows-1252': 'Windows-1252',
  'Windows-1255': 'Windows-1255',
};

/** The decoder for a file that starts with these bytes, unless they are not text. */
export function decoderFor(bytes: Uint8Array): { encoding: string; decoder: Decoder } | undefined {
  const encoding = ENCODINGS[detect(bytes, { detectEncodings: Object.keys(ENCODINGS) }).encoding ?? ''];
  return encoding ? { encoding, decoder: iconv.getDecoder(encoding) } : undefined;
}

export function decodeText(bytes: Uint8Array): { text: string; encoding: string } | undefined {
  const found = decoderFor(bytes);
  if (!found) return undefined;
  const { decoder, encoding } = found;
  return { text: decoder.write(Buffer.from(bytes)) + (decoder.end() ?? ''), encoding };
}
