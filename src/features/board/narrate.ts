import { type Game, moveCount, playedTurns, positionOf, type Turn } from '../../engine/game.ts';
import { isColumn } from '../../engine/piles.ts';
import { cardsIn, isWon } from '../../engine/position.ts';
import type { ErrorTable, GestureRefusal } from '../../ui/explain.ts';
import { capitalise } from '../../ui/format.ts';
import type { Step } from './intents.ts';

/** The part of the messages that the browser gets. */
export type BoardWords = Pick<Messages, 'names' | 'narration'> & {
  readonly errors: ErrorTable<GestureRefusal>;
};

/** What a sighted player sees happen: the move, what went home, and the card that is now open. */
function narrateTurns({ narration }: BoardWords, turns: readonly Turn[]): string {
  const told = turns
    .slice(-3)
    .flatMap(({ move, automatic, after }) => [
      narration.moved(move),
      ...(automatic.length > 0 ? [narration.wentHome(automatic.map(({ card }) => card))] : []),
      ...(isColumn(move.from) && !isWon(after)
        ? [narration.uncovered(move.from, cardsIn(after, move.from).at(-1))]
        : []),
    ]);
  return told.map(capitalise).join(' ');
}

function narrateStep(t: BoardWords, { intent, before, after }: Step): string {
  if (intent.kind === 'restart') return t.narration.restarted;
  if (intent.kind === 'undo') {
    if (before.restartedAt) return t.narration.restartUndone;
    const undone = before.cursor > 0 && before.turns[after.cursor];
    return undone ? t.narration.undone(undone.move) : t.narration.nothingToUndo;
  }
  return narrateTurns(t, after.turns.slice(before.cursor, after.cursor)) || t.narration.nothingToRedo;
}

/** Of the step that led to the game, or if that is not known, of its last turn. */
export function narrate(t: BoardWords, game: Game, step?: Step): string {
  const told = step ? narrateStep(t, step) : narrateTurns(t, playedTurns(game).slice(-1));
  return isWon(positionOf(game)) ? `${told} ${t.narration.won} ${t.narration.wonIn(moveCount(game))}` : told;
}
