import { type BestMoveError, checkBestMove } from '../../engine/best-move.ts';
import type { Card } from '../../engine/cards.ts';
import { type Game, play, type PlayError, positionOf, redo, restart, undo } from '../../engine/game.ts';
import { meaningsOf, type PileMoveError } from '../../engine/pile-move.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Intent } from '../../formats/actions.ts';
import { type NotationError, playNotation } from '../../formats/notation.ts';

export type IntentError = PlayError | PileMoveError | NotationError | BestMoveError;

/** One intent that was carried out. */
export interface Step {
  readonly intent: Intent;
  readonly before: Game;
  readonly after: Game;
}

export interface Applied {
  readonly game: Game;
  readonly steps: readonly Step[];
  /** Why the intent after the last step was refused. Those behind it are dropped. */
  readonly refusal?: IntentError;
}

function playCard(game: Game, card: Card, to: Pile | 'best', autoplay: boolean): Result<Game, IntentError> {
  const move = to === 'best' ? checkBestMove(game.rules, positionOf(game), card) : ok({ card, to });
  return move.ok ? play(game, move.value, autoplay) : move;
}

function applyIntent(game: Game, intent: Intent, autoplay: boolean): Result<Game, IntentError> {
  switch (intent.kind) {
    case 'move':
      return playCard(game, intent.card, intent.to, autoplay);
    case 'pile-move': {
      const { from, to } = intent;
      // A move home names the open card, which is also the one that `best` is for.
      const meanings = meaningsOf(game.rules, positionOf(game), { from, to: to === 'best' ? HOME : to });
      return meanings.ok ? playCard(game, meanings.value[0].card, to, autoplay) : meanings;
    }
    case 'typed':
      return playNotation(game, intent.text);
    case 'undo':
      return ok(undo(game));
    case 'redo':
      return ok(redo(game));
    case 'restart':
      return ok(restart(game));
  }
}

const wentHomeByItself = (game: Game, card: Card): boolean =>
  game.turns.some((turn, index) => index < game.cursor && turn.automatic.some((move) => move.card === card));

/**
 * Carries out intents up to the first that is refused. In a burst the player has not yet seen what autoplay did,
 * so a move of a card that it took is passed over.
 */
export function applyIntents(
  start: Game,
  intents: readonly Intent[],
  options: { autoplay: boolean; burst: boolean },
): Applied {
  const steps: Step[] = [];
  let game = start;
  for (const intent of intents) {
    if (options.burst && intent.kind === 'move' && wentHomeByItself(game, intent.card)) continue;
    const next = applyIntent(game, intent, options.autoplay);
    if (!next.ok) return { game, steps, refusal: next.error };
    steps.push({ intent, before: game, after: next.value });
    game = next.value;
  }
  return { game, steps };
}
