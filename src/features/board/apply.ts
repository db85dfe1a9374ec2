// What a form does to a game. The reader of notation is here, so the script can load it later than the rest.
import { type Game, positionOf } from '../../engine/game.ts';
import { isHome } from '../../engine/position.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Intent } from '../../formats/actions.ts';
import { playNotation } from '../../formats/notation.ts';
import type { MoveRefusal } from '../../ui/explain.ts';
import {
  applyGesture,
  type Autoplay,
  sendHarmlessHome,
  type Share,
  shareAfter,
  type Step,
  takeOver,
} from './intents.ts';

/** A few games' worth. With more, text that fits no dialect would hold up the board. */
const SECOND_TRIES = 400;

export function applyIntent(game: Game, intent: Intent, autoplay: Autoplay): Result<Game, MoveRefusal> {
  if (intent.kind !== 'typed') return applyGesture(game, intent, autoplay);
  const played = playNotation(game, intent.text, { secondTries: SECOND_TRIES });
  return played.ok ? ok(sendHarmlessHome(played.value, autoplay)) : played;
}

export interface Applied extends Share {
  readonly game: Game;
  readonly last?: Step;
  /** Why the intent after the last step was refused. Those behind it are dropped. */
  readonly refusal?: MoveRefusal;
}

/**
 * Carries out intents up to the first that is refused. In a burst, a move of a card that has gone home is passed
 * over, and each undo takes back one turn, whatever autoplay is set to.
 */
export function applyIntents(
  start: Game,
  intents: readonly Intent[],
  options: { autoplay: Autoplay; burst: boolean },
): Applied {
  let share = takeOver(start);
  let last: Step | undefined;
  for (const intent of intents) {
    const game = last?.after ?? start;
    if (options.burst && intent.kind === 'move' && isHome(positionOf(game), intent.card)) continue;
    const next = applyIntent(
      game,
      intent,
      options.burst && intent.kind === 'undo' ? 'off' : options.autoplay,
    );
    if (!next.ok) return { ...share, game, last, refusal: next.error };
    last = { intent, before: game, after: next.value };
    share = shareAfter(share, last);
  }
  return { ...share, game: last?.after ?? start, last };
}
