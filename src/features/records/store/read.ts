// Each of these reads a bounded stretch of an index, however many games are stored.
import { FREECELL } from '../../../engine/rules.ts';
import type { Db, StoredGame, Totals } from './schema.ts';
import { readTotals, winsOf } from './totals.ts';

export const RECENT_GAMES = 20;

export interface PlayerRecord {
  readonly totals: readonly Totals[];
  /** The latest first. */
  readonly recent: readonly StoredGame[];
  readonly daysWon: readonly number[];
}

export interface DailyHistory {
  readonly daysWon: readonly number[];
  /** The fewest moves in which each of the deals that were asked for has been won, on any day. */
  readonly best: readonly { deal: number; moveCount: number }[];
}

export interface DayResults extends DailyHistory {
  /** How many others won without the coach, for each number of moves. */
  readonly others: readonly { moveCount: number; winners: number }[];
}

async function daysWon(db: Db, player: string): Promise<number[]> {
  const rows = await db
    .selectFrom('dailyWins')
    .select('day')
    .where('player', '=', player)
    .orderBy('day')
    .execute();
  return rows.map(({ day }) => day);
}

export async function readRecord(db: Db, player: string): Promise<PlayerRecord> {
  const recent = await db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', player)
    .orderBy('startedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(RECENT_GAMES)
    .execute();
  return { recent, totals: await readTotals(db, player), daysWon: await daysWon(db, player) };
}

/** The games that follow `after`, the earliest first. */
export function readGames(
  db: Db,
  player: string,
  limit: number,
  after: Pick<StoredGame, 'startedAt' | 'id'> = { startedAt: -1, id: '' },
): Promise<StoredGame[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', player)
    .where((where) => where(where.refTuple('startedAt', 'id'), '>', where.tuple(after.startedAt, after.id)))
    .orderBy('startedAt')
    .orderBy('id')
    .limit(limit)
    .execute();
}

export async function readDailyHistory(
  db: Db,
  player: string,
  deals: readonly number[],
): Promise<DailyHistory> {
  const best = await winsOf(db, player, FREECELL)
    .where('deal', 'in', deals)
    .groupBy('deal')
    .select(({ fn }) => ['deal', fn.min('moveCount').as('moveCount')])
    .execute();
  return { best, daysWon: await daysWon(db, player) };
}

export async function readDay(db: Db, player: string, day: number, deal: number): Promise<DayResults> {
  const unaided = db.selectFrom('dailyWins').where('day', '=', day).where('help', '!=', 'coach');
  // The player's own win is taken off afterwards, so that the count needs the index alone.
  const own = await unaided.select('moveCount').where('player', '=', player).executeTakeFirst();
  const all = await unaided
    .groupBy('moveCount')
    .orderBy('moveCount')
    .select(({ fn }) => ['moveCount', fn.countAll<number>().as('winners')])
    .execute();
  const others = all
    .map(({ moveCount, winners }) => ({ moveCount, winners: winners - Number(moveCount === own?.moveCount) }))
    .filter(({ winners }) => winners > 0);
  return { others, ...(await readDailyHistory(db, player, [deal])) };
}
