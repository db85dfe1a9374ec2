// All that differs between SQLite and PostgreSQL.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SQLInputValue } from 'node:sqlite';
import { CamelCasePlugin, type Dialect, Kysely, SqliteDialect } from 'kysely';
import type { DatabaseLocation } from './config.ts';

const LOCK_MS = 3000;
const STATEMENT_MS = 15_000;
const MIGRATION_MS = 30 * 60_000;

async function sqliteDialect(path: string): Promise<Dialect> {
  const { DatabaseSync } = await import('node:sqlite');
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new DatabaseSync(path, { timeout: LOCK_MS });
  try {
    // A commit reaches the disk before it returns, and what a player deletes is overwritten.
    file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
  } catch (error) {
    file.close();
    throw error;
  }

  // Kysely expects the interface of better-sqlite3.
  return new SqliteDialect({
    database: {
      close: () => file.close(),
      prepare(text) {
        // A full disk ends the transaction by itself, and a failed rollback would hide that cause.
        const statement = file.prepare(text === 'rollback' && !file.isTransaction ? 'select 1' : text);
        return {
          reader: statement.columns().length > 0,
          all: (values) => statement.all(...(values as SQLInputValue[])),
          run: (values) => statement.run(...(values as SQLInputValue[])),
          iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
        };
      },
    },
  });
}

async function postgresDialect(url: string, isPatient: boolean): Promise<Dialect> {
  const { PoolerSafeDialect } = await import('./postgres.ts');
  const statementMs = isPatient ? MIGRATION_MS : STATEMENT_MS;
  return new PoolerSafeDialect(url, { lockMs: LOCK_MS, statementMs, idleMs: STATEMENT_MS });
}

/** A patient connection lets a statement take as long as a migration may need. */
export async function connect<Tables>(
  location: DatabaseLocation,
  { isPatient = false } = {},
): Promise<Kysely<Tables>> {
  const dialect = await (location.kind === 'sqlite'
    ? sqliteDialect(location.path)
    : postgresDialect(location.url, isPatient));
  return new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
}
