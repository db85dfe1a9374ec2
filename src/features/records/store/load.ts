// Adds the games of an export, a batch to a transaction, and then counts them.
import { type Game, type GameResult, mostHelp, nameOf } from '../game.ts';
import { addDayWon } from './games.ts';
import { addPlayer, lockRecord } from './players.ts';
import { type Db, rowOf } from './schema.ts';
import { recount } from './totals.ts';

const PROGRESS: readonly GameResult[] = ['playing', 'lost', 'won'];

/** On any server, a game is known by its opening and the millisecond in which it began. */
const keyOf = (game: Pick<Game, 'deal' | 'game' | 'cells' | 'startedAt'>): string =>
  `${game.startedAt} ${nameOf(game)}`;

/** How many games were new, or have ended since they were stored. Nothing if there is no record to add them to. */
export function loadGames(
  database: Db,
  id: string,
  batch: string,
  mayAdd: boolean,
  now: number,
): Promise<number | undefined> {
  const games = JSON.parse(batch) as Game[];
  return database.transaction().execute(async (db) => {
    const player = (mayAdd ? await addPlayer(db, id, now, null) : (await lockRecord(db, id, now)).player)?.id;
    if (!player) return undefined;
    // A file may hold nothing but puzzles, and PostgreSQL refuses an empty list.
    if (games.length === 0) return 0;
    const times = games.map(({ startedAt }) => startedAt);
    const rows = await db
      .selectFrom('games')
      .select(['id', 'deal', 'game', 'cells', 'startedAt', 'result', 'help'])
      .where('player', '=', player)
      .where('startedAt', 'in', times)
      .execute();
    const stored = new Map(rows.map((row) => [keyOf(row), row]));

    const added: Game[] = [];
    for (const [key, game] of new Map(games.map((each) => [keyOf(each), each]))) {
      const old = stored.get(key);
      if (old && PROGRESS.indexOf(old.result) >= PROGRESS.indexOf(game.result)) continue;
      if (old)
        await db
          .deleteFrom('games')
          .where((where) => where.and({ player, startedAt: old.startedAt, id: old.id }))
          .execute();
      added.push(old ? { ...game, id: old.id, help: mostHelp(old.help, game.help) } : game);
    }
    if (added.length === 0) return 0;
    await db
      .insertInto('games')
      .values(added.map((game) => ({ ...rowOf(game), player })))
      .execute();
    for (const game of added) if (game.result === 'won') await addDayWon(db, player, game);
    return added.length;
  });
}

/** It counts under every set of rules, so that a second load mends one that was cut short. */
export function countLoaded(database: Db, id: string, now: number): Promise<void> {
  return database.transaction().execute(async (db) => {
    const player = (await lockRecord(db, id, now)).player?.id;
    if (!player) return;
    const settings = db.selectFrom('games').select(['game', 'cells']).distinct().where('player', '=', player);
    for (const setting of await settings.execute()) await recount(db, player, setting);
  });
}
