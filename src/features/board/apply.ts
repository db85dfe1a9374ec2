// What a form does to a game. The reader of notation is here, so the script can load it later than the rest.
import { type Game, positionOf } from '../../engine/game.ts';
import { isHome, isWon } from '../../engine/position.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Intent } from '../../formats/actions.ts';
import { DIALECTS_BY_HAND, playNotation } from '../../formats/notation.ts';
import type { MoveRefusal } from '../../ui/explain.ts';
import {
  applyGesture,
  type Autoplay,
  sendHarmlessHome,
  type Authorship,
  authorshipAfter,
  type Step,
  authorshipAtStart,
} from './intents.ts';

/** How many moves may be replayed under another meaning of the notation. More would freeze the board on bad text. */
const SECOND_TRIES = 400;

export function applyIntent(game: Game, intent: Intent, autoplay: Autoplay): Result<Game, MoveRefusal> {
  if (intent.kind !== 'typed') return applyGesture(game, intent, autoplay);
  const secondTries = SECOND_TRIES;
  if (autoplay === 'off') {
    const byHand = playNotation(game, intent.text, { secondTries, dialects: DIALECTS_BY_HAND });
    if (byHand.ok && isWon(positionOf(byHand.value))) return byHand;
    // A whole solution leaves out what goes home by itself, whatever the player's setting is.
    const solved = playNotation(game, intent.text, { secondTries, mustWin: true });
    return solved.ok ? solved : byHand;
  }
  const played = playNotation(game, intent.text, { secondTries });
  return played.ok ? ok(sendHarmlessHome(played.value, autoplay)) : played;
}

export interface Applied extends Authorship {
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
  let authorship = authorshipAtStart(start);
  let last: Step | undefined;
  for (const intent of intents) {
    const game = last?.after ?? start;
    if (options.burst && intent.kind === 'move' && isHome(positionOf(game), intent.card)) continue;
    const next = applyIntent(
      game,
      intent,
      options.burst && intent.kind === 'undo' ? 'off' : options.autoplay,
    );
    if (!next.ok) return { ...authorship, game, last, refusal: next.error };
    last = { intent, before: game, after: next.value };
    authorship = authorshipAfter(authorship, last);
  }
  return { ...authorship, game: last?.after ?? start, last };
}
