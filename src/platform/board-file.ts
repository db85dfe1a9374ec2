import { fail, ok, type Result } from '../engine/result.ts';
import { MAX_BOARD_SIZE, readBoard, type ReadBoard, type ReadOptions } from '../formats/board-text/read.ts';
import type { BoardError } from '../formats/board-text/report.ts';
import { decodeText } from './decode-text.ts';

export interface BoardFile {
  /** What the file says, if it is text, so that it can be corrected. */
  readonly text?: string;
  readonly board: Result<ReadBoard, BoardError>;
}

const DOS_SUIT = new RegExp(`(?<=\\b(?:10|[\\dATJQK]))[${'\x03-\x06'}]`, 'gi');

/** Zeros that pad the end, and DOS's suits and end mark, would make the file pass for something other than text. */
function withoutControls(bytes: Uint8Array): Uint8Array {
  const content = Buffer.from(
    bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1),
  );
  // In UTF-16 and UTF-32, zeros are parts of characters.
  if (content.includes(0)) return bytes.subarray(0, Math.ceil(content.length / 4) * 4);
  const text = content.toString('latin1').replace(DOS_SUIT, (suit) => 'HDCS'.charAt(suit.charCodeAt(0) - 3));
  return Buffer.from(text, 'latin1');
}

/** Reads a board from a file's bytes. Any encoding but UTF-8 is named in its notes. */
export function readBoardBytes(bytes: Uint8Array, options: ReadOptions = {}): BoardFile {
  if (bytes.length > MAX_BOARD_SIZE) return { board: fail({ code: 'too-long', limit: MAX_BOARD_SIZE }) };
  const decoded = decodeText(withoutControls(bytes));
  if (!decoded) return { board: fail({ code: 'not-text' }) };

  const { text, encoding } = decoded;
  const board = readBoard(text, options);
  if (!board.ok || encoding === 'UTF-8') return { text, board };
  return {
    text,
    board: ok({ ...board.value, notes: [...board.value.notes, { code: 'encoding', encoding }] }),
  };
}
