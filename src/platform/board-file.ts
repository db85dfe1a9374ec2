import { fail, ok, type Result } from '../engine/result.ts';
import { MAX_BOARD_SIZE, readBoard, type ReadBoard, type ReadOptions } from '../formats/board-text/read.ts';
import type { BoardError } from '../formats/board-text/report.ts';
import { decodeText } from './decode-text.ts';

export interface BoardFile {
  /** What the file says, if it is text, so that it can be corrected. */
  readonly text?: string;
  readonly board: Result<ReadBoard, BoardError>;
}

/** Reads a board from a file's bytes. Any encoding but UTF-8 is named in its notes. */
export function readBoardBytes(bytes: Uint8Array, options: ReadOptions = {}): BoardFile {
  if (bytes.length > MAX_BOARD_SIZE) return { board: fail({ code: 'too-long', limit: MAX_BOARD_SIZE }) };
  const decoded = decodeText(bytes);
  if (!decoded) return { board: fail({ code: 'not-text' }) };

  const { text, encoding } = decoded;
  const board = readBoard(text, options);
  if (!board.ok || encoding === 'UTF-8') return { text, board };
  return {
    text,
    board: ok({ ...board.value, notes: [...board.value.notes, { code: 'encoding', encoding }] }),
  };
}
