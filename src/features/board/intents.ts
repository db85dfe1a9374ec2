// What a gesture does to a game. The browser and the server both come here.
import { isHarmlessHome, nextSafeMove } from '../../engine/autoplay.ts';
import { checkBestMove } from '../../engine/best-move.ts';
import type { Card } from '../../engine/cards.ts';
import { type Game, play, positionOf, redo, restart, undo } from '../../engine/game.ts';
import { meaningsOf } from '../../engine/pile-move.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Intent } from '../../formats/actions.ts';
import type { MoveRefusal } from '../../ui/explain.ts';

export type Autoplay = 'safe' | 'full' | 'off';

export type Gesture = Exclude<Intent, { kind: 'typed' }>;

/** One intent that was carried out. */
export interface Step {
  readonly intent: Intent;
  readonly before: Game;
  readonly after: Game;
}

/** What one request, or one open page, has done to a game. */
export interface Authorship {
  /** How many of the game's first turns were there already. */
  readonly inherited: number;
  /** It took a move back. */
  readonly undone: boolean;
}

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

/** What follows a move when autoplay is full. */
export function sendHarmlessHome(game: Game, autoplay: Autoplay): Game {
  const move = autoplay === 'full' && nextSafeMove(game.rules, positionOf(game), isHarmlessHome);
  const next = move && play(game, move, true);
  return next && next.ok ? sendHarmlessHome(next.value, autoplay) : game;
}

function playCard(game: Game, card: Card, to: Pile | 'best', autoplay: Autoplay): Result<Game, MoveRefusal> {
  const move = to === 'best' ? checkBestMove(game, card) : ok({ card, to });
  const played = move.ok ? play(game, move.value, autoplay !== 'off') : move;
  return played.ok ? ok(sendHarmlessHome(played.value, autoplay)) : played;
}

export function applyGesture(game: Game, gesture: Gesture, autoplay: Autoplay): Result<Game, MoveRefusal> {
  switch (gesture.kind) {
    case 'move':
      return playCard(game, gesture.card, gesture.to, autoplay);
    case 'pile-move': {
      const { from, to } = gesture;
      // A move home names the open card, which is also the one that `best` is for.
      const meanings = meaningsOf(game.rules, positionOf(game), { from, to: to === 'best' ? HOME : to });
      return meanings.ok ? playCard(game, meanings.value[0].card, to, autoplay) : meanings;
    }
    case 'home': {
      // One turn, so that one undo takes it all back.
      const first = nextSafeMove(game.rules, positionOf(game));
      return first ? play(game, first, true) : fail({ code: 'none-safe' });
    }
    case 'undo':
      return ok(step(game, undo, autoplay));
    case 'redo':
      return ok(step(game, redo, autoplay));
    case 'restart':
      return ok(restart(game));
  }
}

export const authorshipAtStart = (game: Game): Authorship => ({
  inherited: game.turns.length,
  undone: false,
});

export const authorshipAfter = ({ inherited, undone }: Authorship, { before, after }: Step): Authorship => ({
  inherited: after.turns === before.turns ? inherited : Math.min(inherited, before.cursor),
  undone: undone || after.cursor < before.cursor,
});
