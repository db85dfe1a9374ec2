// Released migrations never change: add another. Each must run on both SQLite and PostgreSQL.
import { type ColumnDataType, type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import type { DatabaseLocation } from '../../../platform/config.ts';
import { connect } from '../../../platform/connect.ts';
import type { Db } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createRecords({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seen_at', 'bigint', required)
    .execute();

  await schema
    .createTable('games')
    .addColumn('player', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .addColumn('deal', 'bigint', required)
    .addColumn('result', 'text', required)
    .addColumn('help', 'text', required)
    .addColumn('move_count', 'integer', required)
    .addColumn('par', 'integer')
    .addColumn('day', 'integer')
    .addColumn('ended_at', 'bigint')
    .addColumn('moves', 'text', required)
    .addPrimaryKeyConstraint('games_key', ['player', 'started_at', 'id'])
    .execute();
  await schema
    .createIndex('games_by_result')
    .on('games')
    .columns(['player', 'result', 'game', 'cells', 'deal'])
    .execute();

  await schema
    .createTable('totals')
    .addColumn('player', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .addColumn('played', 'integer', required)
    .addColumn('lost', 'integer', required)
    .addColumn('won', 'integer', required)
    .addColumn('won_with_undo', 'integer', required)
    .addColumn('won_with_coach', 'integer', required)
    .addColumn('streak', 'integer', required)
    .addColumn('best_streak', 'integer', required)
    .addColumn('won_with_par', 'integer', required)
    .addColumn('over_par', 'bigint', required)
    .addColumn('classics_won', 'integer', required)
    .addColumn('next_classic', 'integer', required)
    .addPrimaryKeyConstraint('totals_key', ['player', 'game', 'cells'])
    .execute();

  await schema
    .createTable('daily_wins')
    .addColumn('player', 'text', required)
    .addColumn('day', 'integer', required)
    .addColumn('move_count', 'integer', required)
    .addColumn('help', 'text', required)
    .addPrimaryKeyConstraint('daily_wins_key', ['player', 'day'])
    .execute();
  await schema
    .createIndex('daily_wins_by_day')
    .on('daily_wins')
    .columns(['day', 'move_count', 'help'])
    .execute();
}

/** It only adds, and rewrites no row, so it is quick and the first release still runs on the result. */
async function followGames({ schema }: Kysely<unknown>): Promise<void> {
  const added: Record<string, Record<string, ColumnDataType>> = {
    games: {
      moved_at: 'bigint',
      given_up_at: 'bigint',
      played_ms: 'bigint',
      loaded: 'integer',
      trail: 'text',
    },
    players: { since: 'bigint', coached: 'text' },
    totals: {
      ...{ clean_streak: 'integer', best_clean_streak: 'integer', released_best: 'integer' },
      ...{ best_ms: 'bigint', median_ms: 'bigint', ended_at: 'bigint', marks: 'text' },
    },
  };
  for (const [table, columns] of Object.entries(added))
    for (const [name, type] of Object.entries(columns))
      await schema.alterTable(table).addColumn(name, type).execute();

  await schema
    .createIndex('games_by_time')
    .on('games')
    .columns(['player', 'result', 'game', 'cells', 'played_ms'])
    .where('played_ms', 'is not', null)
    .execute();
  for (const [name, day] of Object.entries({ games_in_turn: 'null', daily_games_in_turn: 'not null' }))
    await schema
      .createIndex(name)
      .on('games')
      .columns(['player', 'game', 'cells', 'started_at'])
      .where(
        sql<boolean>`day is ${sql.raw(day)} and trail is not null and (loaded is null or result = 'playing')`,
      )
      .execute();
  await schema
    .createTable('former_players')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('successor', 'text')
    .addColumn('ended_at', 'bigint', required)
    .execute();
  await schema.createIndex('former_players_by_successor').on('former_players').column('successor').execute();
}

async function createPuzzles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('puzzles')
    .addColumn('player', 'text', required)
    .addColumn('puzzle', 'text', required)
    .addColumn('solved_at', 'bigint', required)
    .addPrimaryKeyConstraint('puzzles_key', ['player', 'puzzle'])
    .execute();
}

async function createChallenges({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('challenges')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('deal', 'bigint', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .execute();
  await schema
    .createTable('entries')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('challenge', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addColumn('is_maker', 'integer', required)
    .addColumn('knew_deal', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('help', 'text', required)
    .addColumn('move_count', 'integer')
    .addColumn('played_ms', 'bigint')
    .addColumn('moves', 'text')
    .addUniqueConstraint('entries_once', ['challenge', 'player'])
    .execute();
  await schema.createIndex('entries_by_player').on('entries').columns(['player', 'joined_at']).execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-records': { up: createRecords },
  '002-games-in-hand': { up: followGames },
  '003-puzzles': { up: createPuzzles },
  '004-challenges': { up: createChallenges },
};

/** Kysely's own, so that an instance of the first release waits its turn too. */
const MIGRATION_LOCK = sql.raw('3853314791062309107');

/** Where the site's tables are, or else will be. Untold, Kysely would take any schema's list of migrations for ours. */
async function ownSchema(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_namespace join pg_class on relnamespace = pg_namespace.oid
        where pg_class.oid = to_regclass('daily_wins')),
      current_schema()
    ) as name`.execute(db);
  return rows[0]?.name ?? undefined;
}

const migratorOf = (db: Db, migrationTableSchema: string | undefined): Migrator =>
  new Migrator({
    db: db.withoutPlugins(),
    migrationTableSchema,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  });

/** All or nothing. Of several instances that start together, one does it while the others wait. */
async function migrate(db: Db, kind: DatabaseLocation['kind'], schema: string | undefined): Promise<void> {
  async function toLatest(locked: Db): Promise<void> {
    const { error } = await migratorOf(locked, schema).migrateToLatest();
    if (error) throw error as Error;
  }

  if (kind === 'sqlite') {
    // On a failure, closing rolls back.
    await sql`begin immediate`.execute(db);
    await toLatest(db);
    await sql`commit`.execute(db);
    return;
  }
  await db.transaction().execute(async (locked) => {
    // Only this wait is long. One for a table stays short, since every player would queue behind it.
    const { rows } = await sql<{ wait: string }>`select current_setting('lock_timeout') as wait`.execute(
      locked,
    );
    await sql`set local lock_timeout = 0`.execute(locked);
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(locked);
    await sql`select set_config('lock_timeout', ${rows[0]!.wait}, true)`.execute(locked);
    await toLatest(locked);
  });
}

/** Opens the database and brings its tables up to date. */
export async function openStore(location: DatabaseLocation): Promise<Db> {
  const db: Db = await connect(location);
  try {
    const schema = location.kind === 'postgres' ? await ownSchema(db) : undefined;
    // With nothing to do no lock is taken, so a database that is full or busy can still be read.
    if ((await migratorOf(db, schema).getMigrations()).every(({ executedAt }) => executedAt)) return db;
    const patient: Db = await connect(location, { isPatient: true });
    await migrate(patient, location.kind, schema).finally(() => patient.destroy());
  } catch (error) {
    await db.destroy();
    throw error;
  }
  // A SQLite connection from before the migration would read its first rows with the old columns.
  await db.destroy();
  return connect(location);
}
