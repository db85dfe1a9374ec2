import { newGame } from '../../engine/game.ts';
import { makeRules, MAX_CELLS } from '../../engine/rules.ts';
import { dealLink, type GameLink, playPath } from '../../formats/game-link.ts';
import { surveyedDeal } from '../../survey/results.ts';
import type { Adviser } from '../records/index.ts';

/** The same cards, with the fewest cells that are known to win them. */
export interface MoreCells {
  readonly cells: number;
  readonly path: string;
}

function withCells({ deal, game: { rules, start } }: GameLink, cells: number): GameLink {
  const wider = makeRules(rules.game, cells);
  const added = Array.from({ length: cells - rules.cells }, () => null);
  return deal === null
    ? { deal, game: newGame(wider, { ...start, cells: [...start.cells, ...added] }) }
    : dealLink(deal, wider);
}

export function surveyedMoreCells(link: GameLink): MoreCells | undefined {
  const { game, cells: own } = link.game.rules;
  const cells = link.deal === null ? undefined : surveyedDeal(link.deal, game)?.fewestCells;
  return cells && cells > own ? { cells, path: playPath(withCells(link, cells)) } : undefined;
}

export async function findMoreCells(adviser: Adviser, link: GameLink): Promise<MoreCells | undefined> {
  const surveyed = surveyedMoreCells(link);
  for (let cells = link.game.rules.cells + 1; !surveyed && cells <= MAX_CELLS; cells++) {
    const wider = withCells(link, cells);
    const found = await adviser.findWin(wider, 'verdict');
    if (!found.ok) break;
    if (found.value.verdict === 'winnable') return { cells, path: playPath(wider) };
  }
  return surveyed;
}
