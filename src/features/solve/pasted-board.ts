import { parseDealNumber } from '../../engine/deals.ts';
import { ok, type Result } from '../../engine/result.ts';
import { makeRules } from '../../engine/rules.ts';
import { readBoard, type ReadBoard, type ReadOptions } from '../../formats/board-text/read.ts';
import type { BoardError, BoardNote } from '../../formats/board-text/report.ts';
import { boardLink, dealLink, type GameLink } from '../../formats/game-link.ts';

export interface PastedBoard {
  readonly link: GameLink;
  readonly notes: readonly BoardNote[];
}

export function withLink(board: Result<ReadBoard, BoardError>): Result<PastedBoard, BoardError> {
  if (!board.ok) return board;
  const { deal, position, rules, notes } = board.value;
  return ok({ link: deal === null ? boardLink(position, rules) : dealLink(deal, rules), notes });
}

/** A deal number by itself stands for that deal. */
export function readPastedBoard(text: string, options: ReadOptions): Result<PastedBoard, BoardError> {
  const deal = parseDealNumber(text.replace(/^\s*(?:game|deal|spel|חלוקה)/i, ''));
  if (!deal.ok) return withLink(readBoard(text, options));
  return ok({ link: dealLink(deal.value, makeRules(options.game ?? 'freecell', options.cells)), notes: [] });
}
