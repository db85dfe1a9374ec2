import { settle } from '../engine/autoplay.ts';
import { newGame, playLine, movementsOf } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import { checkMove, type LegalMove, type Move } from '../engine/moves.ts';
import { HOME, isCell, type Pile } from '../engine/piles.ts';
import { cardsIn, pilesOf, type Position, positionKey } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** Card movements, automatic ones too, and the position that they start from. */
export interface Line {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export function firstMove(rules: Rules, { start, moves: [move] }: Line): LegalMove {
  const checked = move && checkMove(rules, start, move);
  if (!checked?.ok) throw new Error('A winning line does not start with a legal move');
  return checked.value;
}

/** The settled positions that a line passes through, each with the movements that lead on from it. */
export function stopsOf(rules: Rules, { start, moves }: Line): { position: Position; next: Move[] }[] {
  const first = settle(rules, start).position;
  const played = playLine(newGame(rules, first), moves, true);
  if (!played.ok) return [];
  const { turns } = played.value;
  return [first, ...turns.map(({ after }) => after)].map((position, index) => {
    const turn = turns[index];
    return { position, next: turn ? movementsOf([turn]) : [] };
  });
}

/** For two positions with one key: which pile of the second stands for each pile of the first. */
function matchPiles(from: Position, to: Position): Map<Pile, Pile> {
  const unmatched = pilesOf(to);
  const twinOf = (pile: Pile): Pile => {
    const index = unmatched.findIndex(
      (other) =>
        other !== HOME && isCell(other) === isCell(pile) && cardsIn(to, other)[0] === cardsIn(from, pile)[0],
    );
    return unmatched.splice(index, 1)[0] as Pile;
  };
  return new Map(pilesOf(from).map((pile) => [pile, pile === HOME ? HOME : twinOf(pile)]));
}

/**
 * The rest of a winning line from a position on it, checked by the engine. The player may have used other cells
 * or empty columns than the line does, and sent safe cards home earlier or later.
 */
export function followLine(rules: Rules, line: Line, position: Position): Move[] | undefined {
  const settled = settle(rules, position);
  const key = positionKey(settled.position);
  const stops = stopsOf(rules, line);
  // The last visit, so that a line with a loop in it is still followed to its end.
  const index = stops.findLastIndex((stop) => positionKey(stop.position) === key);
  const stop = stops[index];
  if (!stop) return undefined;

  const piles = matchPiles(stop.position, settled.position);
  const rest = stops.slice(index).flatMap(({ next }) => next);
  const moves = [...settled.moves, ...rest.map(({ card, to }) => ({ card, to: piles.get(to) ?? to }))];
  const replayed = replayLine(rules, position, moves);
  return replayed.ok && replayed.value.won ? moves : undefined;
}
