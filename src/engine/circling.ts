import { countFreeCells } from './carry.ts';
import { applyMove, type LegalMove, legalMoves } from './moves.ts';
import { HOME } from './piles.ts';
import { cardsIn, type Position, positionKey, runLength } from './position.ts';
import { buildsOn, type Rules } from './rules.ts';

/** This runs on every move, so it gives up rather than look at more positions. */
const MAX_CIRCLE = 24;

/** The card goes home, or leaves a card that it could not be put back on. */
function getsSomewhere(rules: Rules, position: Position, { card, from, to, count }: LegalMove): boolean {
  const under = cardsIn(position, from).at(-count - 1);
  return to === HOME || (under !== undefined && !buildsOn(rules, card, under));
}

/** Settles most positions with no list of moves: some run can be cleared into the cells. */
function canDig(rules: Rules, position: Position): boolean {
  const freeCells = countFreeCells(position);
  return position.columns.some((column) => {
    const run = runLength(rules, column);
    return run < column.length && run <= freeCells;
  });
}

/** There are moves, but no series of them sends a card home or digs one out. Such a game is lost. */
export function isCircling(rules: Rules, start: Position): boolean {
  if (canDig(rules, start)) return false;
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    if (canDig(rules, position)) return false;
    const moves = legalMoves(rules, position);
    if (position === start && moves.length === 0) return false;
    if (moves.some((move) => getsSomewhere(rules, position, move))) return false;
    for (const move of moves) {
      const next = applyMove(position, move);
      const key = positionKey(next);
      if (!reached.has(key)) reached.set(key, next);
    }
    if (reached.size > MAX_CIRCLE) return false;
  }
  return true;
}
