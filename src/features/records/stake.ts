import type { RecordedGame } from './game.ts';
import { streakEventsOf } from './streak.ts';
import type { Totals } from './totals.ts';

/** What giving up a game would end. */
export interface Stake {
  readonly streak: number;
  /** Some wins that wait would go too. */
  readonly hasWaiting: boolean;
}

export function stakeOf(game: RecordedGame, totals: Totals | undefined): Stake | undefined {
  if (!totals || streakEventsOf(game, game).length === 0 || game.placedAt <= (totals.streakSince ?? -1))
    return undefined;
  const hasWaiting = totals.waiting > 0 && game.placedAt > (totals.blockedAt ?? Infinity);
  return totals.streak > 0 || hasWaiting ? { streak: totals.streak, hasWaiting } : undefined;
}
