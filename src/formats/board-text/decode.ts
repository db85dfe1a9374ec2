export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** Zip (and so Word and Excel), old Office files, PDF, RTF, PNG, JPEG, GIF, WebP and gzip. */
const OTHER_FORMATS = [
  'PK\x03\x04',
  '\xd0\xcf\x11',
  '%PDF',
  '{\\rtf',
  '\x89PNG',
  '\xff\xd8\xff',
  'GIF8',
  'RIFF',
  '\x1f\x8b',
];

/** A board is mostly ASCII, so UTF-16 shows itself by its zero bytes even with no byte order mark. */
function utf16Order(bytes: Uint8Array, opening: string): string | undefined {
  if (opening.startsWith('\xff\xfe')) return 'UTF-16LE';
  if (opening.startsWith('\xfe\xff')) return 'UTF-16BE';
  const isMostlyZero = (parity: number): boolean =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length > bytes.length / 8;
  if (isMostlyZero(1)) return 'UTF-16LE';
  return isMostlyZero(0) ? 'UTF-16BE' : undefined;
}

/** `TextDecoder` has no UTF-32. */
function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 2 }, (_, index) =>
    String.fromCodePoint(Math.min(view.getUint32(index * 4, littleEndian), 0x10ffff)),
  ).join('');
}

function decode(bytes: Uint8Array, opening: string): Decoded {
  if (opening.startsWith('\xff\xfe\0\0')) return { text: decodeUtf32(bytes, true), encoding: 'UTF-32LE' };
  if (opening.startsWith('\0\0\xfe\xff')) return { text: decodeUtf32(bytes, false), encoding: 'UTF-32BE' };
  const encoding = utf16Order(bytes, opening) ?? 'UTF-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== 'UTF-8' || !text.includes('\ufffd') || /[♠-♧]/.test(text)) return { text, encoding };

  // The old code pages agree on every letter that a card needs, so only the Hebrew labels depend on this choice.
  const isHebrew = /[א-ת]{4}/.test(new TextDecoder('Windows-1255').decode(bytes));
  const codePage = isHebrew ? 'Windows-1255' : 'Windows-1252';
  return { text: new TextDecoder(codePage).decode(bytes), encoding: codePage };
}

/** The text in a file, or nothing if it is not a plain text file. */
export function decodeBytes(bytes: Uint8Array): Decoded | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  if (OTHER_FORMATS.some((signature) => opening.startsWith(signature))) return undefined;
  const { text, encoding } = decode(bytes, opening);
  // Some editors pad the end of a file with zeros; anywhere else they mean that it is not text.
  const [content = '', ...rest] = text.split('\0');
  return rest.join('').trim() === '' ? { text: content, encoding } : undefined;
}
