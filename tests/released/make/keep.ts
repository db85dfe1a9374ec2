import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { Client } from 'pg';
import { fixture } from '../../support/released.ts';

export const writeJson = (name, value) => writeFileSync(fixture(name), JSON.stringify(value, null, 2));

/** Copies a database that no site is using into a folder of the fixtures. */
export function keepDatabase(kind, url, folder) {
  mkdirSync(fixture(folder), { recursive: true });
  if (kind === 'sqlite') {
    const file = new DatabaseSync(url);
    file.exec('pragma wal_checkpoint(truncate)');
    file.close();
    return cpSync(url, fixture(`${folder}/records.sqlite`));
  }
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', url]).toString();
  // Comments go, and so do the commands that only psql can read.
  writeFileSync(fixture(`${folder}/records.sql`), dump.replace(/^(--.*|\\.*|)\n/gm, ''));
}

/** Keeps every writer out, until the function that it returns is called. */
export async function lock(database) {
  if (!database.startsWith('postgres')) {
    const file = new DatabaseSync(database, { timeout: 5000 });
    file.exec('begin immediate');
    return () => file.close();
  }
  const client = new Client(database);
  await client.connect();
  await client.query('begin; lock table players, games, totals in exclusive mode');
  return () => client.end();
}
