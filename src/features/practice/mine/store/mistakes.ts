import { FREECELL } from '../../../../engine/rules.ts';
import { dateOf, dayOf } from '../../../../survey/days.ts';
import type { Opening } from '../../../records/shared.ts';
import { type Db, lockRecord, type Owned } from '../../../records/store.ts';
import { DAYS_AWAY, type KeptMistake, MOST_MISTAKES } from '../kept.ts';

declare global {
  interface StoredTables {
    mistakes: Owned<KeptMistake>;
  }
}

/** The latest found first. */
export const readMistakes = (db: Db, player: string): Promise<KeptMistake[]> =>
  db
    .selectFrom('mistakes')
    .select(['name', 'deal', 'game', 'cells', 'moves', 'kind', 'foundAt', 'solved', 'dueAt'])
    .where('player', '=', player)
    .orderBy('foundAt', 'desc')
    .orderBy('name')
    .limit(MOST_MISTAKES)
    .execute();

export async function countDue(db: Db, player: string, now: number): Promise<number> {
  const due = db.selectFrom('mistakes').where('player', '=', player).where('dueAt', '<=', now);
  return (await due.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

/** Answers with how many were new. Of one that is kept already, the further progress stays. */
export const keepMistakes = (
  database: Db,
  id: string,
  mistakes: readonly KeptMistake[],
  now: number,
): Promise<number> =>
  database.transaction().execute(async (db) => {
    const player = (await lockRecord(db, id, now)).player?.id;
    if (!player) return 0;
    const own = db.selectFrom('mistakes').select('name').where('player', '=', player);
    const had = new Set((await own.execute()).map(({ name }) => name));
    for (const mistake of mistakes) {
      const { solved, dueAt } = mistake;
      await db
        .insertInto('mistakes')
        .values({ ...mistake, player })
        .onConflict((conflict) =>
          conflict
            .columns(['player', 'name'])
            .doUpdateSet({ solved, dueAt })
            .where('mistakes.solved', '<', solved),
        )
        .execute();
    }
    const kept = own
      .orderBy((order) => order('dueAt', 'is', null))
      .orderBy('foundAt', 'desc')
      .limit(MOST_MISTAKES);
    await db.deleteFrom('mistakes').where('player', '=', player).where('name', 'not in', kept).execute();
    return new Set(mistakes.map(({ name }) => name).filter((name) => !had.has(name))).size;
  });

/** Before two records are joined. Of a mistake that both have, the one that is less far along goes. */
export async function keepFurthest(db: Db, from: string, to: string): Promise<void> {
  await db
    .deleteFrom('mistakes')
    .where('player', '=', to)
    .where((where) =>
      where.exists(
        where
          .selectFrom('mistakes as other')
          .select('other.name')
          .where('other.player', '=', from)
          .whereRef('other.name', '=', 'mistakes.name')
          .whereRef('other.solved', '>', 'mistakes.solved'),
      ),
    )
    .execute();
}

/** Solving one that is not due changes nothing, so a reload is harmless. It is due from the start of its day. */
export const solveMistake = (
  database: Db,
  id: string,
  name: string,
  now: number,
): Promise<KeptMistake | undefined> =>
  database.transaction().execute(async (db) => {
    const player = (await lockRecord(db, id, now)).player?.id ?? '';
    const mistake = await db
      .selectFrom('mistakes')
      .selectAll()
      .where((where) => where.and({ player, name }))
      .executeTakeFirst();
    if (!mistake || mistake.dueAt === null || mistake.dueAt > now) return mistake;
    const days = DAYS_AWAY[mistake.solved];
    const progress = {
      solved: mistake.solved + 1,
      dueAt: days === undefined ? null : dateOf(dayOf(now) + days).getTime(),
    };
    await db
      .updateTable('mistakes')
      .set(progress)
      .where((where) => where.and({ player, name }))
      .execute();
    return { ...mistake, ...progress };
  });

/** Of a player's latest games, however many of them were won. */
const LOOKED_BACK = 500;

export function latestLosses(
  db: Db,
  player: string,
  limit: number,
): Promise<(Opening & { moves: string })[]> {
  const latest = db
    .selectFrom('games')
    .select(['deal', 'game', 'cells', 'moves', 'result', 'startedAt'])
    .where('player', '=', player)
    .orderBy('startedAt', 'desc')
    .limit(LOOKED_BACK);
  return db
    .selectFrom(latest.as('latest'))
    .select(['deal', 'game', 'cells', 'moves'])
    .where('result', '=', 'lost')
    .where('moves', '<>', '')
    .orderBy('startedAt', 'desc')
    .limit(limit)
    .execute();
}

export interface MonthOfWins {
  readonly from: number;
  readonly wins: number;
  readonly overPar: number;
}

const GAMES_A_MONTH = 150;

/** The unaided wins of standard FreeCell among the last games of each month. `starts` rise, and end with the next month's. */
export async function readMonths(db: Db, player: string, starts: readonly number[]): Promise<MonthOfWins[]> {
  const months: MonthOfWins[] = [];
  for (const [index, from] of starts.slice(0, -1).entries()) {
    const games = db
      .selectFrom('games')
      .select(['game', 'cells', 'result', 'help', 'moveCount', 'par'])
      .where('player', '=', player)
      .where('startedAt', '>=', from)
      .where('startedAt', '<', starts[index + 1] ?? from)
      .orderBy('startedAt', 'desc')
      .limit(GAMES_A_MONTH);
    const { wins, overPar } = await db
      .selectFrom(games.as('month'))
      .where((where) => where.and({ game: FREECELL.game, cells: FREECELL.cells, result: 'won' }))
      .where('help', '<>', 'coach')
      .select(({ fn, eb }) => [
        fn.count<number>('par').as('wins'),
        fn.sum<number | null>(eb('moveCount', '-', eb.ref('par').$notNull())).as('overPar'),
      ])
      .executeTakeFirstOrThrow();
    months.push({ from, wins, overPar: overPar ?? 0 });
  }
  return months;
}
