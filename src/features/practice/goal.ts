// What a task asks for, and whether a game has done it. Any line that meets a goal is right.
import type { Card } from '../../engine/cards.ts';
import { countEmptyColumns } from '../../engine/carry.ts';
import { type Game, moveCount, positionOf, stateOf } from '../../engine/game.ts';
import { isCell, isColumn, type Pile } from '../../engine/piles.ts';
import { cardsIn, isHome, isWon, pileOf, type Position, cardsFrom } from '../../engine/position.ts';

type Aim =
  /** The named column, or else one more than was empty at the start. */
  | { readonly kind: 'empty-column'; readonly column?: Pile }
  /** A card, with all that lay on it at the start, stands in that pile, however it got there. */
  | { readonly kind: 'carry'; readonly card: Card; readonly to: Pile }
  | { readonly kind: 'cell'; readonly card: Card }
  /** Nothing lies on the card, or it has gone home. */
  | { readonly kind: 'uncover'; readonly card: Card }
  | { readonly kind: 'home'; readonly card: Card }
  | { readonly kind: 'finish' };

/** `within` is in moves as the board counts them, so a card that is safe to send home is free. */
export type Goal = Aim & { readonly within?: number };

export type Outcome = 'open' | 'met' | 'missed';

/** A goal that no position shows, such as keeping a game winnable, brings its own. */
export type Judge = (game: Game) => Outcome;

/** Whether a position is what the goal asks for, in however many moves. */
export function isMet(goal: Goal, start: Position, position: Position): boolean {
  switch (goal.kind) {
    case 'empty-column':
      return goal.column
        ? cardsIn(position, goal.column).length === 0
        : countEmptyColumns(position) > countEmptyColumns(start);
    case 'carry': {
      if (pileOf(position, goal.card) !== goal.to) return false;
      const carried = cardsFrom(position, goal.card);
      return cardsFrom(start, goal.card).every((card, index) => carried[index] === card);
    }
    case 'cell':
      return isCell(pileOf(position, goal.card));
    case 'uncover':
      return !isColumn(pileOf(position, goal.card)) || cardsFrom(position, goal.card).length === 1;
    case 'home':
      return isHome(position, goal.card);
    case 'finish':
      return isWon(position);
  }
}

/** A goal is missed once its moves are used up, or no card can move. The game starts at the task's position. */
export function judge(goal: Goal, game: Game): Outcome {
  const spare = (goal.within ?? Infinity) - moveCount(game);
  if (spare >= 0 && isMet(goal, game.start, positionOf(game))) return 'met';
  return spare > 0 && stateOf(game) === 'playing' ? 'open' : 'missed';
}
