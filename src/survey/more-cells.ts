import { newGame } from '../engine/game.ts';
import { makeRules } from '../engine/rules.ts';
import { dealLink, type GameLink, playPath } from '../formats/game-link.ts';
import { surveyedDeal } from './results.ts';

/** The same cards, with the fewest cells that are known to win them. */
export interface MoreCells {
  readonly cells: number;
  readonly path: string;
}

export function withCells({ deal, game: { rules, start } }: GameLink, cells: number): GameLink {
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
