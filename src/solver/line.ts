import { DECK } from '../engine/cards.ts';
import type { Move } from '../engine/moves.ts';
import { CELLS, COLUMNS, HOME } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { board } from './board.ts';

const { CELL_SUPPORT, HOME_SUPPORT, loadBoard, pile, top, under } = board;

const PILES = [...COLUMNS, ...CELLS, HOME] as const;
/** Moves never change, so all lines share these. */
const MOVES: readonly (readonly Move[])[] = DECK.map((card) =>
  PILES.map((to) => Object.freeze({ card, to })),
);

/** Turns card movements in the form of steps into the engine's moves, using the first free cell each time. */
export function toMoves(rules: Rules, start: Position, line: readonly number[]): Move[] {
  loadBoard(rules, start);
  const cells = [...start.cells];
  const moves: Move[] = [];
  for (const movement of line) {
    const card = movement & 63;
    const support = movement >> 6;
    const from = pile[card]!;
    const to =
      support === HOME_SUPPORT ? 16 : support === CELL_SUPPORT ? 8 + cells.indexOf(null) : pile[support]!;
    if (support === CELL_SUPPORT) cells[to - 8] = card;
    // Only `pile`, `top` and `under` are kept up, which is all that naming the piles needs.
    let runTop = card;
    if (from === board.CELLS) cells[cells.indexOf(card)] = null;
    else {
      runTop = top[from]!;
      top[from] = under[card]!;
    }
    if (to < 8) {
      for (let upper = runTop; upper !== card; upper = under[upper]!) pile[upper] = to;
      top[to] = runTop;
    }
    pile[card] = Math.min(to, board.CELLS);
    under[card] = support;
    moves.push(MOVES[card]![to]!);
  }
  return moves;
}
