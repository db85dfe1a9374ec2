// Whose record an id opens. Joining leaves an alias and deleting a tombstone, so no other device brings the old one back.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { eraseMadeBy, settleSharedEntries } from './entries.ts';
import type { Db, PlayerRow } from './schema.ts';
import { recount, releasedBestOf, totalsRows } from './totals.ts';

/** Each table of a player's own rows, with the column that tells them apart when two records are joined. */
const OWNED = { games: 'id', dailyWins: 'day', puzzles: 'puzzle', entries: 'challenge' } as const;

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

async function erase(db: Db, players: readonly string[]): Promise<void> {
  await eraseMadeBy(db, players);
  for (const table of ['totals', ...(Object.keys(OWNED) as (keyof typeof OWNED)[])] as const)
    await db.deleteFrom(table).where('player', 'in', players).execute();
  await db.deleteFrom('players').where('id', 'in', players).execute();
}

/** The id, and all that led to it, lead to `successor` from now on. */
async function retire(db: Db, id: string, successor: string | null, endedAt: number): Promise<void> {
  await erase(db, [id]);
  await db.updateTable('formerPlayers').set({ successor, endedAt }).where('successor', '=', id).execute();
  await db
    .insertInto('formerPlayers')
    .values({ key: keyOf(id), successor, endedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deletePlayer(database: Db, id: string, now: number, isSqlite: boolean): Promise<void> {
  await database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    if (player) await retire(db, player.id, null, now);
  });
  // The log keeps what was deleted until it is emptied.
  if (isSqlite) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

async function moveRows(db: Db, from: PlayerRow, to: PlayerRow): Promise<void> {
  await settleSharedEntries(db, from.id, to.id);
  // What both records have stays as the one that is joined has it.
  for (const [table, key] of Object.entries(OWNED) as [keyof typeof OWNED, string][]) {
    const taken = db.selectFrom(table).select(sql.ref(key).as('key')).where('player', '=', to.id);
    await db
      .updateTable(table)
      .set({ player: to.id })
      .where('player', '=', from.id)
      .where(sql.ref(key), 'not in', taken)
      .execute();
  }
  for (const row of await totalsRows(db, from.id)) await recount(db, to.id, row, releasedBestOf(row) ?? 0);
  const marks = [from, to].map(({ coached }) => JSON.parse(coached ?? '{}') as object);
  const coached = JSON.stringify(Object.assign({}, ...marks));
  await db.updateTable('players').set({ coached }).where('id', '=', to.id).execute();
}

/** Adds the record of `own`, if there is one, to that which `id` opens. False if `id` opens none. */
export async function joinRecord(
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
      await moveRows(db, from, to);
      await retire(db, from.id, to.id, now);
    }
    return to !== undefined;
  });
}

/** Removes some of the players who never finished a game or a puzzle, are in no challenge, and were last seen before `time`. True if more are left. */
export function prunePlayers(database: Db, time: number): Promise<boolean> {
  return database.transaction().execute(async (db) => {
    const finished = db
      .selectFrom('totals')
      .select('player')
      .where(sql`won + lost`, '>', 0);
    const solved = db.selectFrom('puzzles').select('player');
    const entered = db.selectFrom('entries').select('player');
    const idle = db
      .selectFrom('players as idle')
      .select('id')
      .where('seenAt', '<', time)
      .where((is) => is.not(is.exists(finished.where('player', '=', sql.ref<string>('idle.id')))))
      .where((is) => is.not(is.exists(solved.where('player', '=', sql.ref<string>('idle.id')))))
      .where((is) => is.not(is.exists(entered.where('player', '=', sql.ref<string>('idle.id')))))
      .limit(PRUNED_AT_ONCE);
    // Asking for the time again spares a player who came back while this waited for their lock.
    const rows = await db
      .deleteFrom('players')
      .where('id', 'in', idle)
      .where('seenAt', '<', time)
      .returning('id')
      .execute();
    const ids = rows.map(({ id }) => id);
    if (ids.length === 0) return false;
    await erase(db, ids);
    await db.deleteFrom('formerPlayers').where('successor', 'in', ids).execute();
    return ids.length === PRUNED_AT_ONCE;
  });
}
