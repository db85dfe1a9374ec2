// The games of a challenge at one move. The server and the browser both come here.
import { type Game, goTo, positionOf } from '../../../engine/game.ts';
import { countHome } from '../../../engine/position.ts';
import { fill } from '../../../ui/format.ts';
import { type BoardWords, type Mark, sayMove, type Steps } from '../../board/shared.ts';

export interface SideView {
  readonly shown: Game;
  readonly marks: readonly Mark[];
  readonly caption: string;
}

/** The games keep step by the move counter, so a card that goes home for nothing takes no step of its own. */
export function sideView(t: BoardWords & Pick<Messages, 'compare'>, game: Game, move: number): SideView {
  const { turns } = game;
  const shown = goTo(game, turns.findLastIndex((turn) => turn.moveCount <= move) + 1);
  const made = move > 0 ? turns.find((turn) => turn.moveCount === move)?.move : undefined;
  const home = fill(t.compare.home, { cards: countHome(positionOf(shown)) });
  return {
    shown,
    marks: made ? [{ kind: 'hint', card: made.card }] : [],
    caption: made ? `${sayMove(t, made)} ${home}` : home,
  };
}

export const stepsFrom = (move: number, last: number): Steps<number> => ({
  values: { first: 0, back: Math.max(move - 1, 0), next: Math.min(move + 1, last), last },
  isAtStart: move === 0,
  isAtEnd: move === last,
});
