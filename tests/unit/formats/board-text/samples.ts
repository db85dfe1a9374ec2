import { cardName } from '../../../../src/engine/cards.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { applyMove, checkMove } from '../../../../src/engine/moves.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { solve } from '../../../../src/solver/solve.ts';

export const columnsOf = (position) => position.columns.map((cards) => cards.map(cardName));

/** The same cards row by row, with an empty string where a column has ended. */
export function rowsOf(position) {
  const columns = columnsOf(position);
  const height = Math.max(...columns.map((names) => names.length));
  return Array.from({ length: height }, (_, row) => columns.map((names) => names[row] ?? ''));
}

export const join = (lines, separator = ' ') => lines.map((names) => names.join(separator)).join('\n');

/** Every position on the way to a win, without the last, which has no cards left. */
export function positionsOf(deal, rules = FREECELL) {
  let position = dealPosition(deal, rules);
  return solve(rules, position, { budget: 20_000 }).moves.map((move) => {
    const before = position;
    position = applyMove(position, checkMove(rules, position, move).value);
    return before;
  });
}

export function read(input, options?) {
  const board = readBoard(input, options);
  if (!board.ok) throw new Error(`${JSON.stringify(board.error)} for:\n${input}`);
  return board.value;
}

export const noteCodes = ({ notes }) => notes.map(({ code }) => code);
