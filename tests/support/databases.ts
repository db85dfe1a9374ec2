// Storage tests run on SQLite, and on PostgreSQL too when TEST_POSTGRES_URL names a server on which they may make databases.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import type { DatabaseLocation } from '../../src/platform/config.ts';

const { TEST_POSTGRES_URL } = process.env;

export const KINDS = TEST_POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'];

export async function runSql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** A SQLite file in `folder` that is yet to be made, or a new database on the PostgreSQL server. */
export async function emptyDatabase(kind: string, folder: string): Promise<DatabaseLocation> {
  const name = `records_${randomUUID().slice(0, 8)}`;
  if (kind === 'sqlite') return { kind, path: join(folder, name) };
  await runSql(TEST_POSTGRES_URL!, `create database ${name}`);
  return { kind: 'postgres', url: new URL(name, TEST_POSTGRES_URL).href };
}

/** A SQLite file needs no such call: it goes with its folder. */
export async function dropDatabase(location: DatabaseLocation) {
  if (location.kind !== 'postgres') return;
  await runSql(TEST_POSTGRES_URL!, `drop database ${new URL(location.url).pathname.slice(1)} (force)`);
}

export const settingsFor = (location: DatabaseLocation) => ({
  DATABASE_URL: location.kind === 'sqlite' ? location.path : location.url,
});
