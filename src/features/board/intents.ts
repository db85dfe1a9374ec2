// What a gesture or a form does to a game. The browser and the server both come here.
import { isHarmlessHome, nextSafeMove } from '../../engine/autoplay.ts';
import { type BestMoveError, checkBestMove } from '../../engine/best-move.ts';
import type { Card } from '../../engine/cards.ts';
import { type Game, play, type PlayError, positionOf, redo, restart, undo } from '../../engine/game.ts';
import { meaningsOf, type PileMoveError } from '../../engine/pile-move.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import { isHome } from '../../engine/position.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Intent } from '../../formats/actions.ts';
import { type NotationError, playNotation } from '../../formats/notation.ts';

export type Autoplay = 'safe' | 'full' | 'off';

export type IntentError = PlayError | PileMoveError | NotationError | BestMoveError;

/** One intent that was carried out. */
export interface Step {
  readonly intent: Intent;
  readonly before: Game;
  readonly after: Game;
}

/** What one request, or one open page, has done to a game. */
export interface Share {
  /** How many of the game's first turns were there already. */
  readonly inherited: number;
  /** It took a move back. */
  readonly undone: boolean;
}

/** A few games' worth. With more, text that fits no dialect would hold up the board. */
const SECOND_TRIES = 400;

/** Whether full autoplay would have played the turn after the cursor. It starts after the first move. */
function followsByItself(game: Game): boolean {
  const next = game.turns[game.cursor]?.move;
  return game.cursor > 0 && next?.to === HOME && isHarmlessHome(game.rules, positionOf(game), next.card);
}

function step(game: Game, control: (game: Game) => Game, autoplay: Autoplay): Game {
  let next = control(game);
  while (autoplay === 'full' && game.restartedAt === undefined && followsByItself(next)) next = control(next);
  return next;
}

function sendHarmlessHome(game: Game): Game {
  const move = nextSafeMove(game.rules, positionOf(game), isHarmlessHome);
  const next = move && play(game, move, true);
  return next?.ok ? sendHarmlessHome(next.value) : game;
}

function playCard(game: Game, card: Card, to: Pile | 'best', autoplay: Autoplay): Result<Game, IntentError> {
  const move = to === 'best' ? checkBestMove(game, card) : ok({ card, to });
  return move.ok ? play(game, move.value, autoplay !== 'off') : move;
}

function playMoves(
  game: Game,
  intent: Extract<Intent, { to: unknown } | { text: string }>,
  autoplay: Autoplay,
): Result<Game, IntentError> {
  if (intent.kind === 'typed') return playNotation(game, intent.text, { secondTries: SECOND_TRIES });
  if (intent.kind === 'move') return playCard(game, intent.card, intent.to, autoplay);
  const { from, to } = intent;
  // A move home names the open card, which is also the one that `best` is for.
  const meanings = meaningsOf(game.rules, positionOf(game), { from, to: to === 'best' ? HOME : to });
  return meanings.ok ? playCard(game, meanings.value[0].card, to, autoplay) : meanings;
}

export function applyIntent(game: Game, intent: Intent, autoplay: Autoplay): Result<Game, IntentError> {
  switch (intent.kind) {
    case 'undo':
      return ok(step(game, undo, autoplay));
    case 'redo':
      return ok(step(game, redo, autoplay));
    case 'restart':
      return ok(restart(game));
    default: {
      const played = playMoves(game, intent, autoplay);
      return played.ok && autoplay === 'full' ? ok(sendHarmlessHome(played.value)) : played;
    }
  }
}

export const takeOver = (game: Game): Share => ({ inherited: game.turns.length, undone: false });

export const shareAfter = ({ inherited, undone }: Share, { before, after }: Step): Share => ({
  inherited: after.turns === before.turns ? inherited : Math.min(inherited, before.cursor),
  undone: undone || after.cursor < before.cursor,
});

export interface Applied extends Share {
  readonly game: Game;
  readonly last?: Step;
  /** Why the intent after the last step was refused. Those behind it are dropped. */
  readonly refusal?: IntentError;
}

/** Carries out intents up to the first that is refused. Of several, a move of a card that has gone home is passed over. */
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
    const next = applyIntent(game, intent, options.autoplay);
    if (!next.ok) return { ...share, game, last, refusal: next.error };
    last = { intent, before: game, after: next.value };
    share = shareAfter(share, last);
  }
  return { ...share, game: last?.after ?? start, last };
}
