import { type Expression, sql, type SqlBool } from 'kysely';
import { CLASSIC_DEALS } from '../../../engine/deals.ts';
import { lockPlayer, unfinishedGames } from './save.ts';
import type { Db, StoredGame, Totals } from './schema.ts';
import { emptyTotals, nextClassic, readTotals, writeTotals } from './totals.ts';

async function erase(db: Db, player: string): Promise<void> {
  for (const table of ['games', 'totals', 'dailyWins'] as const)
    await db.deleteFrom(table).where('player', '=', player).execute();
  await db.deleteFrom('players').where('id', '=', player).execute();
}

export function deletePlayer(database: Db, player: string): Promise<void> {
  return database.transaction().execute(async (db) => {
    await lockPlayer(db, player);
    await erase(db, player);
  });
}

/** Works a player's totals out afresh from their games. Of `earlier` totals it keeps the streaks. */
export async function recount(db: Db, player: string, earlier: readonly Totals[] = []): Promise<void> {
  const sums = await db
    .selectFrom('games')
    .where('player', '=', player)
    .groupBy(['game', 'cells'])
    .select((where) => {
      const { fn } = where;
      const games = (...tests: Expression<SqlBool>[]) => fn.countAll<number>().filterWhere(where.and(tests));
      const isWon = where('result', '=', 'won');
      const isClassicWin = where.and([isWon, where.between('deal', 1, CLASSIC_DEALS)]);
      const overPar = fn.sum<number>(where('moveCount', '-', where.ref('par').$notNull())).filterWhere(isWon);
      return [
        'game',
        'cells',
        fn.countAll<number>().as('played'),
        games(where('result', '=', 'lost')).as('lost'),
        games(isWon).as('won'),
        games(isWon, where('help', '=', 'undo')).as('wonWithUndo'),
        games(isWon, where('help', '=', 'coach')).as('wonWithCoach'),
        games(isWon, where('par', 'is not', null)).as('wonWithPar'),
        fn.coalesce(overPar, sql.lit(0)).as('overPar'),
        fn.count<number>('deal').distinct().filterWhere(isClassicWin).as('classicsWon'),
      ];
    })
    .execute();

  for (const sum of sums) {
    const same = earlier.filter(({ game, cells }) => game === sum.game && cells === sum.cells);
    const totals = { ...emptyTotals(sum), ...sum };
    totals.streak = same[0]?.streak ?? 0;
    totals.bestStreak = Math.max(0, ...same.map(({ bestStreak }) => bestStreak));
    totals.nextClassic = await nextClassic(db, player, totals);
    await writeTotals(db, player, totals);
  }
}

async function moveGames(db: Db, from: string, player: string): Promise<void> {
  const earlier = [...(await readTotals(db, player)), ...(await readTotals(db, from))];
  // What both records have stays as `player` has it.
  for (const [table, key] of [
    ['games', 'id'],
    ['dailyWins', 'day'],
  ] as const) {
    await db
      .updateTable(table)
      .set({ player })
      .where('player', '=', from)
      .where(
        sql.ref(key),
        'not in',
        db.selectFrom(table).select(sql.ref(key).as('key')).where('player', '=', player),
      )
      .execute();
  }
  await erase(db, from);
  await recount(db, player, earlier);
}

/**
 * Adds the games of `from`, if there is such a player, to the record of `player`, and answers with that record's
 * unfinished games. If there is no such record, it changes nothing and answers null.
 */
export async function joinRecord(database: Db, player: string, from?: string): Promise<StoredGame[] | null> {
  if (!(await database.selectFrom('players').select('id').where('id', '=', player).executeTakeFirst()))
    return null;
  if (from && from !== player) {
    await database.transaction().execute(async (db) => {
      // Always in the same order, so that two devices that swap codes cannot deadlock.
      for (const id of [from, player].sort()) await lockPlayer(db, id);
      await moveGames(db, from, player);
    });
  }
  return unfinishedGames(database, player);
}
