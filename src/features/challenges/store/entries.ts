// Reading challenges. An entry's result follows its player's games until it is frozen. No player's id leaves here.
import { type Expression, sql, type SqlBool } from 'kysely';
import type { Opening } from '../../records/shared.ts';
import type { Db } from '../../records/store.ts';
import {
  type Challenge,
  type ChallengeEntry,
  type EntryResult,
  type OwnChallenge,
  tierOf,
} from '../challenge.ts';
import { rematchesOf } from './rematches.ts';

type Outcome = EntryResult & { readonly moves: string | null };

/** While `state` is `playing` the outcome is blank, and is read from the player's games. Flags are 0 or 1. */
interface EntryRow extends Outcome {
  readonly id: string;
  readonly challenge: string;
  readonly player: string;
  readonly name: string;
  readonly joinedAt: number;
  readonly isMaker: number;
  readonly knewDeal: number;
  /** The deal that its player was given for a rematch. */
  readonly rematchDeal: number | null;
}

declare global {
  interface StoredTables {
    challenges: Opening & { id: string };
    entries: EntryRow;
  }
}

export type Entry = EntryRow & { readonly isFrozen: boolean };

/** One who has given up a single try may try again, and so may not watch the others yet. */
export const mayWatchOthers = ({ state, isFrozen }: Entry): boolean => state === 'won' || isFrozen;

export const UNPLAYED: Outcome = {
  ...{ state: 'playing', tries: 0, help: 'none' },
  ...{ moveCount: null, playedMs: null, moves: null },
};

const BEST_FIRST = sql`
  case when games.result = 'won' and games.help <> 'coach' then 0 else 1 end,
  case when games.result = 'won' then games.move_count end nulls last,
  case when games.result = 'won' then games.played_ms end nulls last,
  games.ended_at desc nulls first`;

/** By entry, from the games that moved since it joined. A loaded game was not played here, and does not count. */
async function liveOutcomes(db: Db, ids: readonly string[]): Promise<Map<string, Outcome>> {
  if (ids.length === 0) return new Map();
  const ranked = db
    .selectFrom('entries')
    // In this order, so that SQLite begins with the entries whatever it knows of the tables.
    .crossJoin('challenges')
    .crossJoin('games')
    .where('entries.id', 'in', ids)
    .whereRef('challenges.id', '=', 'entries.challenge')
    .whereRef('games.player', '=', 'entries.player')
    // Naming every result lets the index be used.
    .where('games.result', 'in', ['playing', 'lost', 'won'])
    .whereRef('games.game', '=', 'challenges.game')
    .whereRef('games.cells', '=', 'challenges.cells')
    .whereRef('games.deal', '=', 'challenges.deal')
    .whereRef('games.movedAt', '>=', 'entries.joinedAt')
    .where('games.loaded', '=', 0)
    .select(['entries.id', 'games.result', 'games.moveCount', 'games.playedMs', 'games.help', 'games.moves'])
    .select(sql<number>`count(*) over (partition by entries.id)`.as('tries'))
    .select(sql<number>`row_number() over (partition by entries.id order by ${BEST_FIRST})`.as('place'));
  const rows = await db.selectFrom(ranked.as('ranked')).selectAll().where('place', '=', 1).execute();
  return new Map(
    rows.map(({ id, result, tries, help, moveCount, playedMs, moves }): [string, Outcome] => [
      id,
      result === 'won'
        ? { state: 'won', tries, help, moveCount, playedMs, moves }
        : { ...UNPLAYED, tries, help, state: result === 'lost' ? 'gave-up' : 'playing' },
    ]),
  );
}

async function withOutcomes<Row extends EntryRow>(db: Db, rows: readonly Row[]): Promise<(Row & Entry)[]> {
  const open = rows.filter(({ state }) => state === 'playing').map(({ id }) => id);
  const live = await liveOutcomes(db, open);
  return rows.map((row) => ({ ...row, ...live.get(row.id), isFrozen: row.state !== 'playing' }));
}

export async function entryOf(db: Db, player: string, challenge: string): Promise<Entry | undefined> {
  const rows = await db
    .selectFrom('entries')
    .selectAll()
    .where((where) => where.and({ player, challenge }))
    .execute();
  return (await withOutcomes(db, rows))[0];
}

/** Keeps the result as it stands. Without a win, that is giving up. */
export async function freeze(
  db: Db,
  { id, state, moveCount, playedMs, tries, help, moves }: Entry,
): Promise<void> {
  await db
    .updateTable('entries')
    .set({ state: state === 'won' ? state : 'gave-up', moveCount, playedMs, tries, help, moves })
    .where('id', '=', id)
    .execute();
}

function shown(entry: Entry, mayWatch: boolean): ChallengeEntry {
  const { id, name, state, moveCount, playedMs, tries, help, isFrozen, moves } = entry;
  return {
    ...{ id, name, state, moveCount, playedMs, tries, help, isFrozen },
    isMaker: entry.isMaker === 1,
    knewDeal: entry.knewDeal === 1,
    ...(mayWatch && moves !== null && { moves }),
  };
}

export async function readChallenge(db: Db, reader: string, id: string): Promise<Challenge | undefined> {
  const opening = await db
    .selectFrom('challenges')
    .select(['deal', 'game', 'cells'])
    .where('id', '=', id)
    .executeTakeFirst();
  const rows = await db
    .selectFrom('entries')
    .selectAll()
    .where('challenge', '=', id)
    .orderBy('isMaker', 'desc')
    .orderBy('joinedAt')
    .orderBy('id')
    .execute();
  if (!opening || rows.length === 0) return undefined;
  const entries = await withOutcomes(db, rows);
  const own = entries.find(({ player }) => player === reader);
  const mayWatch = own !== undefined && mayWatchOthers(own);
  return {
    ...{ id, opening: { ...opening }, mayWatch, own: own?.id, isMaker: own?.isMaker === 1 },
    entries: entries.map((entry) => shown(entry, mayWatch)),
    rematches: await rematchesOf(db, id, opening),
  };
}

/** The latest joined first. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- a query builder's type cannot be written out
export const joinedBy = (db: Db, player: string) =>
  db
    .selectFrom('entries')
    .innerJoin('challenges', 'challenges.id', 'entries.challenge')
    .where('entries.player', '=', player)
    .orderBy('entries.joinedAt', 'desc')
    .orderBy('entries.id');

export const isAt = ({ deal, game, cells }: Opening): Expression<SqlBool> =>
  sql<SqlBool>`deal = ${deal} and game = ${game} and cells = ${cells}`;

export async function challengesOf(
  db: Db,
  player: string,
  limit: number,
  skipped = 0,
): Promise<OwnChallenge[]> {
  const rows = await joinedBy(db, player)
    .selectAll('entries')
    .select(['deal', 'game', 'cells'])
    .select(
      sql<number>`(select count(*) from entries as others where others.challenge = challenges.id)`.as(
        'players',
      ),
    )
    .limit(limit)
    .offset(skipped)
    .execute();
  return (await withOutcomes(db, rows)).map((row) => {
    const { challenge, deal, game, cells, joinedAt, players } = row;
    return { id: challenge, opening: { deal, game, cells }, joinedAt, players, entry: shown(row, true) };
  });
}

/** A challenge goes with all its entries. Its own row goes first, which is the lock that joining takes. */
export async function eraseChallenges(db: Db, ids: readonly string[]): Promise<void> {
  for (const id of ids.toSorted()) {
    await db.deleteFrom('challenges').where('id', '=', id).execute();
    await db.deleteFrom('entries').where('challenge', '=', id).execute();
  }
}

/** For records that are deleted. */
export async function eraseMadeBy(db: Db, players: readonly string[]): Promise<void> {
  const made = await db
    .selectFrom('entries')
    .select('challenge')
    .where('player', 'in', players)
    .where('isMaker', '=', 1)
    .execute();
  await eraseChallenges(
    db,
    made.map(({ challenge }) => challenge),
  );
}

/**
 * Leaves one entry in each challenge that two records share, before they are joined: the maker's, or else the better
 * win, or else the earlier. If either was frozen, it is too.
 */
export async function mergeSharedEntries(db: Db, from: string, to: string): Promise<void> {
  const shared = await db
    .selectFrom('entries')
    .select('challenge')
    .where('player', 'in', [from, to])
    .groupBy('challenge')
    .having(({ fn }) => fn.countAll(), '>', 1)
    .execute();
  const length = ({ moveCount }: Entry): number => moveCount ?? Number.MAX_SAFE_INTEGER;
  for (const { challenge } of shared) {
    const [kept, dropped] = [await entryOf(db, to, challenge), await entryOf(db, from, challenge)]
      .filter((entry) => entry !== undefined)
      .sort(
        (a, b) =>
          b.isMaker - a.isMaker ||
          Math.min(tierOf(a), 2) - Math.min(tierOf(b), 2) ||
          length(a) - length(b) ||
          a.joinedAt - b.joinedAt,
      );
    if (!kept || !dropped) continue;
    if (dropped.isFrozen) await freeze(db, kept);
    await db.deleteFrom('entries').where('id', '=', dropped.id).execute();
  }
}
