import { sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import { MIGRATIONS } from '../../src/features/records/store/migrations.ts';
import type { DatabaseLocation } from '../../src/platform/config.ts';
import { connect } from '../../src/platform/connect.ts';

/** The tables of the first release, with `total` won games: a hundred for each player, and `own` for the player "own". */
export async function fillAsReleased(location: DatabaseLocation, total: number, own: number) {
  const db = await connect(location, { isPatient: true });
  const migrations = { '001-records': MIGRATIONS['001-records']! };
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  const statements = [
    `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${total})
     insert into games (player, started_at, id, game, cells, deal, result, help, move_count, par, ended_at, moves)
     select case when n < ${own} then 'own' else 'player' || (n / 100) end, 1790000000000 + n, 'game' || n, 'freecell',
       4, 1 + n % 32000, 'won', 'none', 100, 35, 1790000000001 + n, '${'Ha'.repeat(100)}' from numbers`,
    `insert into players select player, max(ended_at) from games group by player`,
    `insert into totals select player, 'freecell', 4, count(*), 0, count(*), 0, 0, count(*), count(*), count(*),
       65 * count(*), count(*), 1 from games group by player`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await db.destroy();
}
