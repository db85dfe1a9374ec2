import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { fail, ok, type Result } from '../engine/result.ts';
import { MAX_BOARD_SIZE, readBoard, type ReadBoard, type ReadOptions } from '../formats/board-text/read.ts';
import type { BoardError } from '../formats/board-text/report.ts';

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

export interface BoardFile {
  /** What the file says, if it is text, so that it can be corrected. */
  readonly text?: string;
  readonly board: Result<ReadBoard, BoardError>;
}

/** Reads a board from a file's bytes. Any encoding but UTF-8 is named in its notes. */
export function readBoardBytes(bytes: Uint8Array, options: ReadOptions = {}): BoardFile {
  if (bytes.length > MAX_BOARD_SIZE) return { board: fail({ code: 'too-long', limit: MAX_BOARD_SIZE }) };
  const encoding = ENCODINGS[detect(bytes, { detectEncodings: Object.keys(ENCODINGS) }).encoding ?? ''];
  if (!encoding) return { board: fail({ code: 'not-text' }) };

  const text = iconv.decode(bytes, encoding);
  const board = readBoard(text, options);
  if (!board.ok || encoding === 'UTF-8') return { text, board };
  return {
    text,
    board: ok({ ...board.value, notes: [...board.value.notes, { code: 'encoding', encoding }] }),
  };
}
