import type { Game } from '../../engine/game.ts';
import { playedTurns, positionOf } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import { CELLS, isCell } from '../../engine/piles.ts';
import type { SolverRefusal } from '../../platform/solver.ts';
import type { Mark } from '../board/index.ts';

export type TaskHint =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'unwinnable' | 'unknown' | 'strayed' }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal };

/** Any cell is as good as another. */
const follows = (made: Move, asked: Move | undefined): boolean =>
  made.card === asked?.card && (made.to === asked.to || (isCell(made.to) && isCell(asked.to)));

/** How many of a game's first moves are those of a known way. */
export function movesAlong(game: Game, way: readonly Move[]): number {
  const firstOwn = playedTurns(game).findIndex(({ move }, index) => !follows(move, way[index]));
  return firstOwn < 0 ? game.cursor : firstOwn;
}

/** The next move of a known way, unless the game has left it. */
export function hintAlong(game: Game, way: readonly Move[]): TaskHint {
  const next = way[game.cursor];
  if (!next || movesAlong(game, way) < game.cursor) return { kind: 'strayed' };
  const freeCell = CELLS[positionOf(game).cells.indexOf(null)];
  return { kind: 'move', move: isCell(next.to) && freeCell ? { ...next, to: freeCell } : next };
}

export const marksOf = (hint: TaskHint | undefined): Mark[] =>
  hint?.kind === 'move' ? [{ kind: 'hint', card: hint.move.card, to: hint.move.to }] : [];
