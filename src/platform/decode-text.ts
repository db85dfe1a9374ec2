import iconv from 'iconv-lite';
import { detect } from 'jschardet';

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

/** The encoding that a file's bytes are in, unless they are not text. */
export const encodingOf = (bytes: Uint8Array): string | undefined =>
  ENCODINGS[detect(bytes, { detectEncodings: Object.keys(ENCODINGS) }).encoding ?? ''];

export function decodeText(bytes: Uint8Array): { text: string; encoding: string } | undefined {
  const encoding = encodingOf(bytes);
  return encoding ? { text: iconv.decode(bytes, encoding), encoding } : undefined;
}
