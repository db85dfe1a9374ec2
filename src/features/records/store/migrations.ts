// Released migrations never change: add another. Each must run on both SQLite and PostgreSQL.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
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

const MIGRATIONS: Record<string, Migration> = { '001-records': { up: createRecords } };

/** Brings the tables up to date. Of several instances that start together, one does it while the others wait. */
async function migrate(db: Db, kind: DatabaseLocation['kind']): Promise<void> {
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
  });
  // With nothing to do no lock is taken, so a database that is full or busy can still be read.
  if ((await migrator.getMigrations()).every(({ executedAt }) => executedAt)) return;

  // Kysely locks PostgreSQL itself, but takes SQLite to have one user. On a failure, closing rolls back.
  if (kind === 'sqlite') await sql`begin immediate`.execute(db);
  const { error } = await migrator.migrateToLatest();
  if (error) throw error as Error;
  if (kind === 'sqlite') await sql`commit`.execute(db);
}

/** Opens the database and brings its tables up to date. */
export async function openStore(location: DatabaseLocation): Promise<Db> {
  const db: Db = await connect(location);
  try {
    await migrate(db, location.kind);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
