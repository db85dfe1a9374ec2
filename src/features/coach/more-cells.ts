import { MAX_CELLS } from '../../engine/rules.ts';
import { type GameLink, playPath } from '../../formats/game-link.ts';
import { type MoreCells, surveyedMoreCells, withCells } from '../../survey/more-cells.ts';
import type { Adviser } from '../records/index.ts';

/** For a game that is lost from the start. Beyond the survey, it adds one cell after another. */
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
