// Holds the lower bound of the shortest-win search against a win that is known.
import { isFreeMove } from '../../src/engine/autoplay.ts';
import { countEmptyColumns, countFreeCells } from '../../src/engine/carry.ts';
import { dealPosition } from '../../src/engine/deals.ts';
import { applyMove, checkMove } from '../../src/engine/moves.ts';
import { isWon } from '../../src/engine/position.ts';
import { board } from '../../src/solver/board.ts';
import { Allowance } from '../../src/solver/shortest/allowance.ts';
import { outline } from '../../src/solver/shortest/outline.ts';
import { RoomBound } from '../../src/solver/shortest/room-bound.ts';
import { claimsOf, unpackLine } from '../../src/survey/lines.ts';
import { valueOf } from './games.ts';

/** Each position of a win, with the counted moves that the win makes from there. */
export function positionsAlong(rules, start, moves) {
  const along = [{ position: start, made: 0 }];
  for (const move of moves) {
    const { position, made } = along.at(-1);
    const legal = valueOf(checkMove(rules, position, move));
    along.push({
      position: applyMove(position, legal),
      made: made + (isFreeMove(rules, position, legal) ? 0 : 1),
    });
  }
  if (!isWon(along.at(-1).position)) throw new Error('The line does not win');
  return along.map(({ position, made }) => ({ position, left: along.at(-1).made - made }));
}

/** The moves left at each position where the bound asks for more, in a search that began at the first of them. */
export function overestimates(rules, along) {
  board.loadBoard(rules, along[0].position);
  let heights = outline.startOutlines();
  const bound = new RoomBound(heights, new Allowance(Infinity, () => false), 24);
  const questions = along.map(({ position, left }) => {
    position.columns.forEach(({ length }, column) => (heights = outline.lowered(heights, column, length)));
    board.loadBoard(rules, position);
    return [heights, outline.homeOnBoard(), countFreeCells(position) + countEmptyColumns(position), left];
  });
  // From the end, so that each answer can lean on the later ones.
  return questions.reverse().flatMap((question) => (bound.allows(...question) ? [] : question.at(-1)));
}

/** Both wins of a survey's record: par, and that with the fewest cells. */
export const winsOf = (game, record) =>
  claimsOf(game, record).map(({ deal, rules, line }) => {
    const start = dealPosition(deal, rules);
    return { rules, along: positionsAlong(rules, start, unpackLine(rules, start, line)) };
  });
