import { type Game, goTo, playedTurns, playLine } from '../../engine/game.ts';
import { HOME, isCell } from '../../engine/piles.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { surveyedWin } from '../../survey/results.ts';

/** The moves that count, with any cell as good as another, and so any column. */
const outline = (game: Game): string =>
  playedTurns(game)
    .filter(({ moveCount }, index, turns) => moveCount > (turns[index - 1]?.moveCount ?? 0))
    .map(({ move: { card, to } }) => `${card}${to === HOME ? 'h' : isCell(to) ? 'c' : ''}`)
    .join();

/** Whether a win is the one that the site shows for its deal. It may have been watched in any browser. */
export function isPublishedWin({ deal, game }: GameLink): boolean {
  const moves = surveyedWin(deal, game.rules);
  const published = moves && playLine(goTo(game, 0), moves, true);
  return Boolean(published?.ok && outline(published.value) === outline(game));
}
