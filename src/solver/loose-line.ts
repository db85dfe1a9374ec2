// A line's moves by what they mean, so that they can be tried from a position that differs a little: any free cell
// is as good as another, and a card is built on wherever it lies.
import { isFreeMove } from '../engine/autoplay.ts';
import type { Card } from '../engine/cards.ts';
import { applyMove, checkMove, type LegalMove, type Move, type MoveError } from '../engine/moves.ts';
import { CELLS, COLUMNS, HOME, isCell, isColumn, type Pile } from '../engine/piles.ts';
import { cardsIn, isHome, pileOf, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Line } from './follow-line.ts';

export interface LooseMove {
  /** As it was made, and in which position. */
  readonly move: LegalMove;
  readonly before: Position;
  /** The card that it was built on. */
  readonly onto: Card | undefined;
}

export function looseMovesOf(rules: Rules, { start, moves }: Line): LooseMove[] {
  let position = start;
  return moves.map((each) => {
    const checked = checkMove(rules, position, each);
    if (!checked.ok) throw new Error(`A line has an illegal move: ${checked.error.code}`);
    const before = position;
    position = applyMove(before, checked.value);
    return {
      move: checked.value,
      before,
      onto: isColumn(each.to) ? cardsIn(before, each.to).at(-1) : undefined,
    };
  });
}

/** Where the move goes in this position. `there` if its card has nothing left to do, and nothing if there is no such place. */
function destination(
  position: Position,
  { move: { card, to }, onto }: LooseMove,
): Pile | 'there' | undefined {
  if (isHome(position, card)) return 'there';
  if (to === HOME) return HOME;
  const from = pileOf(position, card);
  if (isCell(to))
    return isCell(from)
      ? 'there'
      : position.cells[CELLS.indexOf(to)] === null
        ? to
        : CELLS[position.cells.indexOf(null)];
  const source = cardsIn(position, from);
  if (isColumn(from) && source[source.indexOf(card) - 1] === onto) return 'there';
  return [to, ...COLUMNS].find((column) => cardsIn(position, column).at(-1) === onto);
}

export interface LooseReplay {
  readonly moves: readonly Move[];
  /** As the board counts them. */
  readonly moveCount: number;
  readonly position: Position;
  /** The first move that cannot be made, with the engine's refusal if it had a place to go. */
  readonly blocked?: { readonly index: number; readonly error?: MoveError };
}

export function replayLoosely(rules: Rules, start: Position, line: readonly LooseMove[]): LooseReplay {
  const moves: Move[] = [];
  let [position, moveCount] = [start, 0];
  for (const [index, loose] of line.entries()) {
    const to = destination(position, loose);
    if (to === 'there') continue;
    const checked = to && checkMove(rules, position, { card: loose.move.card, to });
    if (!checked || !checked.ok)
      return { moves, moveCount, position, blocked: { index, error: checked?.error } };
    moveCount += Number(!isFreeMove(rules, position, checked.value));
    moves.push({ card: loose.move.card, to });
    position = applyMove(position, checked.value);
  }
  return { moves, moveCount, position };
}

/** A longer line has wandered too far for this to help, and would take too long. */
const LONGEST_TIDIED = 300;

/** The rest of a win, if it is shorter without the first of these moves. */
function withoutFirstMove(rules: Rules, line: readonly LooseMove[]): readonly Move[] | undefined {
  const [{ move, before }, ...rest] = line as [LooseMove, ...LooseMove[]];
  if (move.to === HOME) return undefined;
  let without = replayLoosely(rules, before, rest);
  const stuck = without.blocked && rest[without.blocked.index];
  // A card that misses the one it was built on may still fit that column, which is empty or ends in the twin.
  if (stuck && isColumn(stuck.move.to)) {
    const instead = { ...stuck, onto: cardsIn(without.position, stuck.move.to).at(-1) };
    without = replayLoosely(rules, before, rest.with(rest.indexOf(stuck), instead));
  }
  const isShorter = !without.blocked && without.moveCount < replayLoosely(rules, before, line).moveCount;
  return isShorter ? without.moves : undefined;
}

/** A winning line with no move that can be left out. */
export function withoutWaste(rules: Rules, line: Line): Move[] {
  if (line.moves.length > LONGEST_TIDIED) return [...line.moves];
  let loose = looseMovesOf(rules, line);
  for (let index = 0; index < loose.length; index++) {
    const moves = withoutFirstMove(rules, loose.slice(index));
    if (!moves) continue;
    const start = (loose[index] as LooseMove).before;
    loose = [...loose.slice(0, index), ...looseMovesOf(rules, { start, moves })];
    // Leaving this one out may have made an earlier one needless.
    index = -1;
  }
  return loose.map(({ move: { card, to } }) => ({ card, to }));
}
