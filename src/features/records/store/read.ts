// Each of these reads a bounded stretch of an index, however many games are stored.
import { sql } from 'kysely';
import { FREECELL } from '../../../engine/rules.ts';
import { type RecordedGame, gameWithLine, type Opening, type Variant } from '../game.ts';
import type { Totals } from '../totals.ts';
import { gamesOn, unfinishedGames } from './games.ts';
import { type LatestDeals, readLatestDeals, winsAfter } from './order.ts';
import { hasRecord } from './players.ts';
import { type Db, gameOf } from './schema.ts';
import { readTotals } from './totals.ts';

/** `/record` offers this many at its top. The others are in its list of games. */
const OFFERED_GAMES = 5;
const RECENT_GAMES = 20;

/** A game's place among a player's games. */
export type GameKey = Pick<RecordedGame, 'startedAt' | 'id'>;

export interface PlayerRecord {
  /** False for a code whose record was deleted, or never begun. */
  readonly exists: boolean;
  readonly totals: readonly Totals[];
  /** The unfinished games on which wins wait. */
  readonly blocking: readonly RecordedGame[];
  /** The latest first. */
  readonly recent: readonly RecordedGame[];
  /** Where the next page begins, if there is one. */
  readonly older?: GameKey;
  /** Where the page before this one begins, unless that is the first. */
  readonly newer?: GameKey;
  /** The latest played first. */
  readonly unfinished: readonly RecordedGame[];
  readonly latestDeals: LatestDeals;
  readonly daysWon: readonly number[];
}

export interface DailyHistory {
  readonly daysWon: readonly number[];
  /** The fewest moves in which each of the deals that were asked for has been won, on any day: unaided, if ever so. */
  readonly best: readonly { deal: number; moveCount: number; isHelped: boolean }[];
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

const winsOf = (db: Db, player: string, { game, cells }: Variant) =>
  db.selectFrom('games').where((where) => where.and({ player, result: 'won', game, cells }));

async function blockingGame(
  db: Db,
  player: string,
  totals: Totals | undefined,
): Promise<RecordedGame | undefined> {
  if (!totals?.waiting) return undefined;
  const { game, cells, blockedAt } = totals;
  const row = await db
    .selectFrom('games')
    .selectAll()
    .where((where) => where.and({ player, game, cells, placedAt: blockedAt ?? 0 }))
    // Written so, the planner does not walk all unfinished games.
    .where('endedAt', 'is', null)
    .where('dealWonAt', 'is', null)
    .executeTakeFirst();
  return row && gameOf(row);
}

function newerPage(db: Db, player: string, { startedAt, id }: GameKey): Promise<GameKey | undefined> {
  return db
    .selectFrom('games')
    .select(['startedAt', 'id'])
    .where('player', '=', player)
    .where((where) => where(where.refTuple('startedAt', 'id'), '>=', where.tuple(startedAt, id)))
    .orderBy('startedAt')
    .orderBy('id')
    .limit(1)
    .offset(RECENT_GAMES)
    .executeTakeFirst();
}

/** With one page of the games that began before `before`. */
export async function readRecord(db: Db, player: string, before?: GameKey): Promise<PlayerRecord> {
  const { startedAt, id } = before ?? { startedAt: Number.MAX_SAFE_INTEGER, id: '' };
  const totals = await readTotals(db, player);
  const blocking = await Promise.all(totals.map((each) => blockingGame(db, player, each)));
  const recent = await db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', player)
    .where((where) => where(where.refTuple('startedAt', 'id'), '<', where.tuple(startedAt, id)))
    .orderBy('startedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(RECENT_GAMES + 1)
    .execute();
  const page = recent.slice(0, RECENT_GAMES).map(gameOf);
  return {
    exists: await hasRecord(db, player),
    recent: page,
    older: recent.length > RECENT_GAMES ? page.at(-1) : undefined,
    newer: before && (await newerPage(db, player, before)),
    unfinished: await unfinishedGames(db, player, OFFERED_GAMES),
    totals,
    blocking: blocking.filter((game) => game !== undefined),
    daysWon: await daysWon(db, player),
    latestDeals: await readLatestDeals(db, player),
  };
}

/** Spelled out, so that the index of such games can be used. */
const AT_PAR = sql<boolean>`result = 'won' and help <> 'coach' and move_count <= par`;

/** The deals that were won without help in par or less. The survey says which of those pars are proved by now. */
export const readWinsAtPar = (
  db: Db,
  player: string,
): Promise<(Opening & Pick<RecordedGame, 'moveCount'>)[]> =>
  db
    .selectFrom('games')
    .select(({ fn }) => ['game', 'cells', 'deal', fn.min('moveCount').as('moveCount')])
    .where('player', '=', player)
    .where(AT_PAR)
    .groupBy(['game', 'cells', 'deal'])
    .execute();

/** All that a board shows of the record. */
export interface DealHistory {
  readonly totals: Totals | undefined;
  /** The game in which the player made the board's moves. */
  readonly own: RecordedGame | undefined;
  /** Their unfinished game of this deal, and the one on which wins wait. */
  readonly unfinished: RecordedGame | undefined;
  readonly blocking: RecordedGame | undefined;
  /** Their wins of this deal: the unaided first, and of those the shortest. */
  readonly wins: readonly RecordedGame[];
  /** Beyond the 32,000, which the totals mark: some of the next deals that they have won. */
  readonly wonAhead: readonly number[];
  /** Only with a win of their own. */
  readonly latestDeals?: LatestDeals | undefined;
}

export async function readDealHistory(
  db: Db,
  player: string,
  opening: Opening,
  moves: string,
): Promise<DealHistory> {
  const games = await gamesOn(db, player, opening);
  const wins = games.filter(({ result }) => result === 'won');
  const own = wins.find((win) => win.moves === moves) ?? (moves ? gameWithLine(games, moves) : undefined);
  const isOwnWin = own?.result === 'won' && own.moves === moves;
  const [totals] = await readTotals(db, player, opening);
  const helped = ({ help }: RecordedGame): number => Number(help === 'coach');
  return {
    totals,
    own,
    unfinished: games.find(({ result }) => result === 'playing'),
    blocking: await blockingGame(db, player, totals),
    wins: wins.toSorted((one, other) => helped(one) - helped(other) || one.moveCount - other.moveCount),
    wonAhead: isOwnWin ? await winsAfter(db, player, opening) : [],
    latestDeals: isOwnWin ? await readLatestDeals(db, player) : undefined,
  };
}

/** The games that follow `after`, the earliest first. */
export async function readGames(
  db: Db,
  player: string,
  limit: number,
  after: GameKey = { startedAt: -1, id: '' },
): Promise<RecordedGame[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', player)
    .where((where) => where(where.refTuple('startedAt', 'id'), '>', where.tuple(after.startedAt, after.id)))
    .orderBy('startedAt')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(gameOf);
}

export async function readDailyHistory(
  db: Db,
  player: string,
  deals: readonly number[],
): Promise<DailyHistory> {
  const rows = await winsOf(db, player, FREECELL)
    .where('deal', 'in', deals)
    .groupBy('deal')
    .select(({ fn }) => [
      'deal',
      fn.min('moveCount').as('any'),
      fn.min<number | null>('moveCount').filterWhere('help', '<>', 'coach').as('unaided'),
    ])
    .execute();
  const best = rows.map(({ deal, any, unaided }) => ({
    deal,
    moveCount: unaided ?? any,
    isHelped: unaided === null,
  }));
  return { best, daysWon: await daysWon(db, player) };
}

export async function readDay(db: Db, player: string, day: number, deal: number): Promise<DayResults> {
  const unaided = db.selectFrom('dailyWins').where('day', '=', day).where('help', 'in', ['none', 'undo']);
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
