import { parseDealNumber } from '../../engine/deals.ts';
import { ok, type Result } from '../../engine/result.ts';
import { makeRules } from '../../engine/rules.ts';
import { decodeBytes } from '../../formats/board-text/decode.ts';
import { type Line, LINE_BREAK } from '../../formats/board-text/lines.ts';
import {
  MAX_BOARD_SIZE,
  readBoard,
  type ReadBoard,
  type ReadOptions,
} from '../../formats/board-text/read.ts';
import type { BoardError, BoardNote } from '../../formats/board-text/report.ts';
import { boardLink, dealLink, type GameLink } from '../../formats/game-link.ts';

export interface PastedBoard {
  readonly link: GameLink;
  readonly notes: readonly BoardNote[];
}

const QUOTED_LINES = 4;

const linkOf = ({ deal, position, rules }: ReadBoard): GameLink =>
  deal === null ? boardLink(position, rules) : dealLink(deal, rules);

/** Reads a board's text or file. A deal number by itself stands for that deal. */
export function readPastedBoard(
  input: string | Uint8Array,
  options: ReadOptions,
): Result<PastedBoard, BoardError> {
  const deal = parseDealNumber(
    typeof input === 'string' ? input.replace(/^\s*(?:game|deal|spel|חלוקה)/i, '') : '',
  );
  if (deal.ok)
    return ok({
      link: dealLink(deal.value, makeRules(options.game ?? 'freecell', options.cells)),
      notes: [],
    });
  const board = readBoard(input, options);
  return board.ok ? ok({ link: linkOf(board.value), notes: board.value.notes }) : board;
}

/** A file's text, to go in the box where it can be corrected. */
export const textOfFile = (bytes: Uint8Array): string | undefined =>
  bytes.length > MAX_BOARD_SIZE ? undefined : decodeBytes(bytes)?.text;

/** The lines that a refusal names, since a text box does not number its lines. */
export function linesAtFault(text: string, error: BoardError): Line[] {
  const named = 'line' in error ? [error.line] : [];
  if (error.code === 'wrong-cards') named.push(...error.duplicates.flatMap(({ lines }) => lines));
  return text
    .split(LINE_BREAK)
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter(({ number }) => named.includes(number))
    .slice(0, QUOTED_LINES);
}
