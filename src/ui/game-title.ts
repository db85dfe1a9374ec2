import { hasUsualCells } from '../engine/rules.ts';
import type { GameLink } from '../formats/game-link.ts';

/** Such as "FreeCell, deal 617" or "Baker’s Game, deal 1, 2 cells". */
export function gameTitle(t: Pick<Messages, 'names'>, { deal, game: { rules } }: GameLink): string {
  const parts = [t.names.games[rules.game], deal === null ? t.names.pastedBoard : t.names.deal(deal)];
  if (!hasUsualCells(rules)) parts.push(t.names.cells(rules.cells));
  return parts.join(', ');
}
