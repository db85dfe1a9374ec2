// A database that the first release filled: migrating it, and what its size costs afterwards.
import { spawnSync } from 'node:child_process';
import { CompiledQuery, sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { joinChallenge, makeChallenge } from '../../../../src/features/challenges/store/challenges.ts';
import { challengesOf, readChallenge } from '../../../../src/features/challenges/store/entries.ts';
import { openStore } from '../../../../src/features/records/store/open.ts';
import { readRecord, readDealHistory } from '../../../../src/features/records/store/read.ts';
import { saveReports } from '../../../../src/features/records/store/save.ts';
import { recountAll } from '../../../../src/features/records/store/totals.ts';
import { LONGEST_STRETCH } from '../../../../src/features/records/streak.ts';
import { connect } from '../../../../src/platform/connect.ts';
import { packageFile } from '../../../../src/platform/package-files.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS } from '../../../support/databases.ts';
import { fillAsReleased } from '../../../support/released-tables.ts';
import { report, START } from '../../../support/reports.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

const KILLED_BEFORE_COMMIT = `
  const { MIGRATIONS } = await import(process.argv[1] + '/migrations.ts');
  const { openStore } = await import(process.argv[1] + '/open.ts');
  const last = Object.values(MIGRATIONS).at(-1);
  const { up } = last;
  last.up = (db) => up(db).then(() => process.kill(process.pid, 'SIGKILL'));
  await openStore(JSON.parse(process.argv[2]));`;

const explain = async (db, how, { sql: text, parameters }) =>
  (await db.withoutPlugins().executeQuery(CompiledQuery.raw(`explain ${how} ${text}`, parameters))).rows;

/** Whether a query reads only a few of a player's games. SQLite tells which stretch of an index, PostgreSQL counts. */
const IS_BOUNDED = {
  async sqlite(db, query) {
    const plan = (await explain(db, 'query plan', query)).map(({ detail }) => detail).join('\n');
    const isPage =
      /games_unfinished|\(player=\?( AND \(started_at,id\)<\(\?,\?\))?\)/.test(plan) &&
      /limit \?/.test(query.sql) &&
      !plan.includes('B-TREE');
    const isFiltered = /\(player=\?\)/.test(plan) && query.sql.includes('"cells" =');
    const isStretch = /placed_at=\?|(placed|ended)_at>\? AND \1_at<\?/.test(plan);
    return plan.includes('deal=?') || plan.includes('deal>?') || isStretch || (isPage && !isFiltered);
  },
  async postgres(db, query) {
    const rowsOf = (node) => [
      node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0),
      ...(node.Plans ?? []).flatMap(rowsOf),
    ];
    const [{ 'QUERY PLAN': plans }] = await explain(db, '(analyze, format json)', query);
    // The index also holds the earlier versions of a stretch's rows.
    const most = query.sql.includes('"placed_at" >=') ? 2 * LONGEST_STRETCH : 100;
    return Math.max(...rowsOf(plans[0].Plan)) < most;
  },
};

describe.each(KINDS)('%s', (kind) => {
  test('a migration that is killed leaves all as it was, and the next start completes it', async () => {
    const location = await emptyDatabase(kind, folder);
    await fillAsReleased(location, 300, 100);
    const allGames = async (db) =>
      (await sql`select * from games order by started_at`.execute(db).finally(() => db.destroy())).rows;
    const before = await allGames(await connect(location));

    const values = [packageFile('src/features/records/store'), JSON.stringify(location)];
    const { signal } = spawnSync(process.execPath, [
      '--input-type=module',
      '-e',
      KILLED_BEFORE_COMMIT,
      ...values,
    ]);
    expect(signal).toBe('SIGKILL');
    expect(await allGames(await connect(location))).toEqual(before);
    expect(await allGames(await openStore(location))).toMatchObject(
      before.map((row) => ({ ...row, placedAt: row.endedAt, trail: '{}' })),
    );
  });

  test("no move, win, give-up, board, challenge or record page reads through a player's games", async () => {
    const location = await emptyDatabase(kind, folder);
    await fillAsReleased(location, 6000, 3000);
    const db = await openStore(location);
    onTestFinished(() => db.destroy());
    await sql`update games set result = 'playing', ended_at = null where deal % 5 = 0`.execute(db);
    await recountAll(db, 'own');
    if (kind === 'postgres') await sql`analyze`.execute(db);

    const queries = [];
    const watched = db.withPlugin({
      transformQuery: ({ node, queryId }) => (
        queries.push(db.getExecutor().compileQuery(node, queryId)),
        node
      ),
      transformResult: ({ result }) => Promise.resolve(result),
    });
    const reports = [{}, {}, { game: 'bakers' }, { day: 5 }].flatMap((own, index) => [
      report(index + 1, 'playing', own),
      report(index + 1, 'playing', { ...own, steps: 2, moves: 'moves on' }),
    ]);
    await saveReports(watched, [{ player: 'own', reports, mayAdd: false }], START);
    const endings = [report(10, 'won'), report(15, 'lost'), report(5000, 'won')];
    await saveReports(watched, [{ player: 'own', reports: endings, mayAdd: false }], START);
    await readDealHistory(watched, 'own', reports[0], 'Ha'.repeat(100));
    await readRecord(watched, 'own');
    const opening = { deal: 3001, game: 'freecell', cells: 4 };
    await saveReports(db, [{ player: 'maker', reports: [report(9, 'won', opening)], mayAdd: true }], START);
    const made = await makeChallenge(
      watched,
      'maker',
      { opening, moves: 'moves9', name: '', mayMake: true },
      START,
    );
    await joinChallenge(watched, 'own', made.value.id, { name: '', mayAdd: false }, START);
    await readChallenge(watched, 'own', made.value.id);
    await challengesOf(watched, 'own', 10);

    const reads = queries.filter((query) => /^select .* (from|join) "games"/s.test(query.sql));
    expect(reads.length).toBeGreaterThan(20);
    const unbounded = new Set();
    for (const query of reads) if (!(await IS_BOUNDED[kind](db, query))) unbounded.add(query.sql);
    expect([...unbounded]).toEqual([]);
  });
});
