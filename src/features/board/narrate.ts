import { lastTurn, positionOf, type Turn } from '../../engine/game.ts';
import { isColumn } from '../../engine/piles.ts';
import { cardsIn, isWon } from '../../engine/position.ts';
import { capitalise } from '../../ui/format.ts';
import type { Step } from './intents.ts';

/** What a sighted player sees happen: the move, what went home, and the card that is now open. */
export function narrateTurn(t: Messages, { move, automatic, after }: Turn): string {
  const sentences = [t.board.moved(move)];
  if (automatic.length > 0) sentences.push(t.board.wentHome(automatic.map(({ card }) => card)));
  if (isColumn(move.from) && !isWon(after))
    sentences.push(t.board.uncovered(move.from, cardsIn(after, move.from).at(-1)));
  return sentences.map(capitalise).join(' ');
}

export function narrateStep(t: Messages, { intent, before, after }: Step): string {
  if (intent.kind === 'restart') return t.board.restarted;
  if (intent.kind === 'undo') {
    const undone = lastTurn(before);
    return undone ? t.board.undone(undone.move) : t.board.nothingToUndo;
  }
  const played = positionOf(after) === positionOf(before) ? undefined : lastTurn(after);
  return played ? narrateTurn(t, played) : t.board.nothingToRedo;
}
