// Storage tests run on SQLite, and on PostgreSQL too when TEST_POSTGRES_URL names a server on which they may make databases.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import type { DatabaseLocation } from '../../src/platform/config.ts';

const { TEST_POSTGRES_URL } = process.env;

export const KINDS = TEST_POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'];

export async function emptyDatabase(kind: string, folder: string): Promise<DatabaseLocation> {
  const name = `records_${randomUUID().slice(0, 8)}`;
  if (kind === 'sqlite') return { kind, path: join(folder, name) };
  const client = new Client(TEST_POSTGRES_URL);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return { kind: 'postgres', url: new URL(name, TEST_POSTGRES_URL).href };
}

export const settingsFor = (location: DatabaseLocation) => ({
  DATABASE_URL: location.kind === 'sqlite' ? location.path : location.url,
});
