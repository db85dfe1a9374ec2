// Whose record an id opens. Joining leaves an alias and deleting a tombstone, so no other device brings the old one back.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { mergeMany } from './games.ts';
import { type Db, gameOf, type PlayerRow } from './schema.ts';
import { readTotals, recountAll } from './totals.ts';

/** A table of a player's own rows. Each feature that has one hands it in, so that it is joined and deleted with the record. */
export interface PlayerTable {
  readonly table: Exclude<keyof StoredTables, 'settings' | 'players' | 'formerPlayers' | 'challenges'>;
  /** The column that tells rows apart when two records are joined. */
  readonly key: string;
  readonly beforeJoining?: (db: Db, from: string, to: string) => Promise<void>;
  readonly beforeErasing?: (db: Db, players: readonly string[]) => Promise<void>;
}

const DAYS_WON: PlayerTable = { table: 'dailyWins', key: 'day' };
const MERGED_AT_ONCE = 250;
const PRUNED_AT_ONCE = 500;

const keyOf = (id: string): string => hash('sha256', `former ${id}`, 'base64url').slice(0, 22);

const formerRow = (db: Db, id: string): Promise<{ successor: string | null; endedAt: number } | undefined> =>
  db.selectFrom('formerPlayers').selectAll().where('key', '=', keyOf(id)).executeTakeFirst();

/** For reading. A deleted id stays as it is, and finds no rows. */
export const ownerOf = async (db: Db, id: string): Promise<string> =>
  (await formerRow(db, id))?.successor ?? id;

export const hasRecord = async (db: Db, id: string): Promise<boolean> =>
  Boolean(await db.selectFrom('players').select('id').where('id', '=', id).executeTakeFirst());

export type Locked = { readonly player?: PlayerRow; readonly deletedAt?: number };

/** The first step of every transaction: until it ends, no other instance can change the record that `id` opens. */
export async function lockRecord(db: Db, id: string, now: number): Promise<Locked> {
  const player = await db
    .updateTable('players')
    .set({ seenAt: now })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  const former = player ? undefined : await formerRow(db, id);
  return former?.successor ? lockRecord(db, former.successor, now) : { player, deletedAt: former?.endedAt };
}

export const addPlayer = (db: Db, id: string, now: number, since: number | null): Promise<PlayerRow> =>
  db
    .insertInto('players')
    .values({ id, seenAt: now, since, coached: null })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt: now }))
    .returningAll()
    .executeTakeFirstOrThrow();

async function erase(db: Db, owned: readonly PlayerTable[], players: readonly string[]): Promise<void> {
  for (const { beforeErasing } of owned) await beforeErasing?.(db, players);
  for (const table of ['totals', 'games', 'dailyWins', ...owned.map((each) => each.table)] as const)
    await db.deleteFrom(table).where('player', 'in', players).execute();
  await db.deleteFrom('players').where('id', 'in', players).execute();
}

/** The id, and all that led to it, lead to `successor` from now on. */
async function retire(
  db: Db,
  owned: readonly PlayerTable[],
  id: string,
  successor: string | null,
  endedAt: number,
): Promise<void> {
  await erase(db, owned, [id]);
  await db.updateTable('formerPlayers').set({ successor, endedAt }).where('successor', '=', id).execute();
  await db
    .insertInto('formerPlayers')
    .values({ key: keyOf(id), successor, endedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deletePlayer(
  owned: readonly PlayerTable[],
  database: Db,
  id: string,
  now: number,
  isSqlite: boolean,
): Promise<void> {
  await database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    if (player) await retire(db, owned, player.id, null, now);
  });
  // The log keeps what was deleted until it is emptied.
  if (isSqlite) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

/** Games of a deal that only one record has played need no merging. */
async function moveGames(db: Db, from: string, to: string): Promise<void> {
  await sql`update games set player = ${to} where player = ${from} and not exists (
    select 1 from games as theirs
    where theirs.player = ${to} and theirs.result in ('playing', 'lost', 'won')
      and theirs.game = games.game and theirs.cells = games.cells and theirs.deal = games.deal)`.execute(db);
  const rest = db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', from)
    .orderBy('startedAt')
    .orderBy('id')
    .limit(MERGED_AT_ONCE);
  for (let rows = await rest.execute(); rows.length > 0;) {
    await mergeMany(
      db,
      to,
      rows.flatMap((row) => gameOf(row).sittings),
    );
    const { startedAt, id } = rows.at(-1) as (typeof rows)[number];
    rows = await rest
      .where((where) => where(where.refTuple('startedAt', 'id'), '>', where.tuple(startedAt, id)))
      .execute();
  }
}

async function moveRows(
  db: Db,
  owned: readonly PlayerTable[],
  from: PlayerRow,
  to: PlayerRow,
): Promise<void> {
  // What both records have stays as the one that is joined has it.
  for (const { table, key, beforeJoining } of [...owned, DAYS_WON]) {
    await beforeJoining?.(db, from.id, to.id);
    const taken = db.selectFrom(table).select(sql.ref(key).as('key')).where('player', '=', to.id);
    await db
      .updateTable(table)
      .set({ player: to.id })
      .where('player', '=', from.id)
      .where(sql.ref(key), 'not in', taken)
      .execute();
  }
  await moveGames(db, from.id, to.id);
  await recountAll(db, to.id, await readTotals(db, from.id));
  const marks = [from, to].map(({ coached }) => JSON.parse(coached ?? '{}') as object);
  const coached = JSON.stringify(Object.assign({}, ...marks));
  await db.updateTable('players').set({ coached }).where('id', '=', to.id).execute();
}

/** Adds the record of `own`, if there is one, to that which `id` opens. False if `id` opens none. */
export async function joinRecord(
  owned: readonly PlayerTable[],
  database: Db,
  id: string,
  own: string | undefined,
  now: number,
): Promise<boolean> {
  const [target, source] = [await ownerOf(database, id), own && (await ownerOf(database, own))];
  return database.transaction().execute(async (db) => {
    const locked = new Map<string, Locked>();
    // Always in the same order, so that two devices that swap codes cannot deadlock.
    for (const each of [target, source ?? target].sort()) locked.set(each, await lockRecord(db, each, now));
    const [to, from] = [locked.get(target)?.player, locked.get(source ?? target)?.player];
    if (to && from && from.id !== to.id) {
      await moveRows(db, owned, from, to);
      await retire(db, owned, from.id, to.id, now);
    }
    return to !== undefined;
  });
}

/** Removes some of the players who never finished a game, own nothing else, and were last seen before `time`. True if more are left. */
export function prunePlayers(owned: readonly PlayerTable[], database: Db, time: number): Promise<boolean> {
  return database.transaction().execute(async (db) => {
    const tables = [
      sql`totals where won + lost > 0 and`,
      ...owned.map(({ table }) => sql`${sql.table(table)} where`),
    ];
    const idle = tables.reduce(
      (query, table) => query.where(sql<boolean>`not exists (select 1 from ${table} player = idle.id)`),
      db.selectFrom('players as idle').select('id').where('seenAt', '<', time).limit(PRUNED_AT_ONCE),
    );
    // Asking for the time again spares a player who came back while this waited for their lock.
    const rows = await db
      .deleteFrom('players')
      .where('id', 'in', idle)
      .where('seenAt', '<', time)
      .returning('id')
      .execute();
    const ids = rows.map(({ id }) => id);
    if (ids.length === 0) return false;
    await erase(db, owned, ids);
    await db.deleteFrom('formerPlayers').where('successor', 'in', ids).execute();
    return ids.length === PRUNED_AT_ONCE;
  });
}
