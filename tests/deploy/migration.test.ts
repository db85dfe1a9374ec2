import { sql } from 'kysely';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/features/records/store/open.ts';
import { readTotals } from '../../src/features/records/store/totals.ts';
import { connect } from '../../src/platform/connect.ts';
import { fillAsReleased } from '../support/released-tables.ts';
import { startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/folders.ts';

const GAMES = 1_000_000;

function sqliteFile() {
  const folder = scratchFolder(onTestFinished);
  return { kind: 'sqlite', path: join(folder, 'records.sqlite') };
}

/** Its own limit on a statement is one that no migration of this size could keep. */
async function impatientPostgres() {
  const postgres = await startPostgres();
  onTestFinished(async () => void (await postgres.remove()));
  const location = { kind: 'postgres', url: postgres.url };
  const db = await connect(location);
  await sql`alter role current_user set statement_timeout = 20`.execute(db).finally(() => db.destroy());
  return location;
}

test.each([
  ['SQLite', sqliteFile],
  ['PostgreSQL', impatientPostgres],
])('a million released games on %s are migrated whole', { timeout: 600_000 }, async (name, make) => {
  const location = await make();
  await fillAsReleased(location, GAMES, 30_000);
  const start = performance.now();
  const db = await openStore(location);
  console.log(`${name} migrated in ${Math.round(performance.now() - start)} ms`);
  try {
    expect((await sql`select count(*) as games from games`.execute(db)).rows).toEqual([{ games: GAMES }]);
    expect(await readTotals(db, 'own')).toMatchObject([{ won: 30_000, streak: 30_000, classicsWon: 30_000 }]);
  } finally {
    await db.destroy();
  }
});
