import { moveCount, positionOf, stateOf } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import { solverCommand, writeBoard } from '../../formats/board-text/write.ts';
import { type GameLink, openingOf, playPath, sharedPosition } from '../../formats/game-link.ts';
import type { Visit } from '../../platform/visit.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { Wording } from '../../ui/locales.ts';

interface Address {
  readonly label: string;
  readonly value: string;
}

export interface ShareView {
  readonly title: string;
  readonly canonical: string;
  readonly backPath: string;
  readonly position: Position;
  readonly opening: Address;
  /** Once a move has been made. */
  readonly reached: Address | undefined;
  /** The position for fc-solve, unless it is won. */
  readonly board: { readonly text: string; readonly rows: number; readonly command: string } | undefined;
}

export function shareView({ t, href, origin }: Wording & Pick<Visit, 'origin'>, link: GameLink): ShareView {
  const { share } = t.play;
  const { game } = link;
  const position = positionOf(game);
  const text = writeBoard(position, game.rules).trimEnd();
  const address = (label: string, shared: GameLink): Address => ({
    label,
    value: origin + href(playPath(shared)),
  });
  return {
    title: share.pageTitle(gameTitle(t, link)),
    canonical: playPath(openingOf(link)),
    backPath: playPath(link),
    position,
    opening: address(link.deal === null ? share.board : share.deal, openingOf(link)),
    reached: game.cursor > 0 ? address(share.position(moveCount(game)), sharedPosition(link)) : undefined,
    board:
      stateOf(game) === 'won'
        ? undefined
        : { text, rows: text.split('\n').length, command: solverCommand(game.rules) },
  };
}
