import { type Game, lastTurn } from '../../engine/game.ts';
import { moveName } from '../../engine/moves.ts';

/** The card movements that undo would make, so that the browser can show them before the reply. */
export function undoPreview(game: Game): string | undefined {
  const turn = lastTurn(game);
  return (
    turn &&
    [turn.move, ...turn.automatic]
      .map(({ card, from }) => moveName({ card, to: from }))
      .reverse()
      .join(' ')
  );
}

export function redoPreview({ turns, cursor }: Game): string | undefined {
  const turn = turns[cursor];
  return turn && [turn.move, ...turn.automatic].map(moveName).join(' ');
}
