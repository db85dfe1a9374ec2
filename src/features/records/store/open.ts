// Opening the database, and bringing its tables up to date.
import { sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import type { DatabaseLocation } from '../../../platform/config.ts';
import { connect } from '../../../platform/connect.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Db } from './schema.ts';

/** Kysely's own, which every release takes. */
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
