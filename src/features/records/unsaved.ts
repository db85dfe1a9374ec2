import { isWaiting } from './attempt-cookie.ts';
import type { Report } from './game.ts';
import type { Player } from './player.ts';
import type { RecordsVisit } from './records.ts';

export type Unsaved = Pick<Report, 'deal' | 'game' | 'cells'> & { readonly won: boolean };

/** The games whose latest moves wait in the player's cookie, or in this instance's memory. */
export function unsavedGames({ records }: RecordsVisit, player: Player | undefined): Unsaved[] {
  if (!player) return [];
  const waiting = [...records.gatherer.waitingFor(player.id), ...player.attempts.filter(isWaiting)];
  const latest = new Map(waiting.toSorted((a, b) => a.steps - b.steps).map((each) => [each.id, each]));
  return [...latest.values()].map(({ deal, game, cells, isWon }) => ({ deal, game, cells, won: isWon }));
}
