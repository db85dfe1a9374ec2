// What tells whether a player goes through the deals in order.
import { CLASSIC_DEALS } from '../../../engine/deals.ts';
import { type RecordedGame, nameOf, type Opening } from '../game.ts';
import type { Db } from './schema.ts';

/** Of a player's games, to find two new deals among. */
const LOOK_BACK = 30;
const LOOK_AHEAD = 1000;

export interface LatestDeals {
  /** At most two, the latest first. A daily deal and a second try are no new deals. */
  readonly newDeals: readonly (Opening & Pick<RecordedGame, 'result'>)[];
  /** Beyond the 32,000, which the totals mark: the deals that they have won, from the earlier of those on. */
  readonly wonAhead: readonly number[];
}

export async function winsAfter(db: Db, player: string, { deal, game, cells }: Opening): Promise<number[]> {
  const rows = await db
    .selectFrom('games')
    .select('deal')
    .where((where) => where.and({ player, result: 'won', game, cells }))
    .where('deal', '>', Math.max(deal, CLASSIC_DEALS))
    .orderBy('deal')
    .limit(LOOK_AHEAD)
    .execute();
  return rows.map((row) => row.deal);
}

export async function readLatestDeals(db: Db, player: string): Promise<LatestDeals> {
  const games = await db
    .selectFrom('games')
    .select(['deal', 'game', 'cells', 'result', 'day', 'dealWonAt'])
    .where('player', '=', player)
    .orderBy('startedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(LOOK_BACK)
    .execute();
  const fresh = games.filter(({ day, dealWonAt }) => day === null && dealWonAt === null).reverse();
  // A deal keeps the place of its first try, and the result of its last.
  const newDeals = [...new Map(fresh.map((game) => [nameOf(game), game])).values()].slice(-2).reverse();
  return { newDeals, wonAhead: newDeals[1] ? await winsAfter(db, player, newDeals[1]) : [] };
}
