// PostgreSQL as people run it: over a network that fails, pooled, shared, encrypted and restored.
import { Kysely, sql } from 'kysely';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { connect as dial, createServer } from 'node:net';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../src/features/records/store/migrations.ts';
import { openStore } from '../../src/features/records/store/open.ts';
import { connect } from '../../src/platform/connect.ts';
import { packageFile } from '../../src/platform/package-files.ts';
import { PoolerSafeDialect } from '../../src/platform/postgres.ts';
import { fillAsReleased } from '../support/released-tables.ts';
import { startPostgres } from '../support/postgres.ts';
import { freePort } from '../support/site.ts';

const postgres = await startPostgres();
const { folder, port } = postgres;
afterAll(async () => void (await postgres.remove()));

const urlOf = (name, to = port, host = '127.0.0.1') => `postgres://freecell@${host}:${to}/${name}`;
const rows = async (db, text) => (await sql.raw(text).execute(db)).rows;
const psql = (url, text) => spawnSync('psql', ['-XAtc', text, url], { encoding: 'utf8' }).stdout.trim();
const newDatabase = (name) => (psql(postgres.url, `create database ${name}`), urlOf(name));

async function open(url, how = openStore) {
  const db = await how({ kind: 'postgres', url });
  onTestFinished(() => db.destroy());
  return db;
}

/** A way to the database on which the sockets that are open can be made to swallow all that is sent. */
async function startRelay() {
  const pairs = [];
  const relay = createServer((near) => {
    const far = dial(port, '127.0.0.1');
    pairs.push([near, far]);
    for (const end of [near, far]) end.on('error', () => {});
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void (relay.close(), pairs.flat().forEach((end) => end.destroy())));
  function silence() {
    for (const end of pairs.flat()) end.unpipe().resume();
    return pairs.map(([near]) => near);
  }
  return { url: urlOf('postgres', relay.address().port), silence };
}

test('sockets that went silent are replaced, and no query fails', async () => {
  const { url, silence } = await startRelay();
  const db = await open(url, connect);
  await Promise.all(Array.from({ length: 8 }, () => rows(db, 'select pg_sleep(0.05)')));

  const silent = silence();
  for (let turn = 0; turn < 10; turn++) expect(await rows(db, 'select 1 as one')).toEqual([{ one: 1 }]);
  await expect.poll(() => silent.filter((socket) => !socket.destroyed)).toEqual([]);
});

test('silence in mid-transaction fails that transaction alone', async () => {
  const { url, silence } = await startRelay();
  const limits = { lockMs: 500, statementMs: 500, idleMs: 500 };
  const db = await open(url, () => new Kysely({ dialect: new PoolerSafeDialect(url, limits) }));
  const cut = db.transaction().execute((inside) => (silence(), rows(inside, 'select 1')));
  await expect(cut).rejects.toThrow('PostgreSQL was silent');
  expect(await rows(db, 'select 1 as one')).toEqual([{ one: 1 }]);
});

test.each(['transaction', 'session'])('PgBouncer in %s mode migrates and keeps the limits', async (mode) => {
  const direct = newDatabase(`by_${mode}`);
  // No migration could keep this limit.
  psql(direct, `alter database by_${mode} set statement_timeout = 500`);
  const { up } = MIGRATIONS['001-records'];
  const slow = vi.spyOn(MIGRATIONS['001-records'], 'up');
  // Longer than the others would wait for an ordinary lock.
  slow.mockImplementation((db) => rows(db, 'select pg_sleep(3.2)').then(() => up(db)));
  onTestFinished(() => slow.mockRestore());

  const pooled = await freePort();
  writeFileSync(
    `${folder}/pgbouncer.ini`,
    `[databases]\n* = host=127.0.0.1 port=${port} user=freecell\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
      `listen_port = ${pooled}\nunix_socket_dir =\nauth_type = any\npool_mode = ${mode}\n`,
  );
  const bouncer = spawn('/usr/sbin/pgbouncer', [`${folder}/pgbouncer.ini`], {
    ...postgres.user,
    stdio: 'ignore',
  });
  onTestFinished(() => void bouncer.kill());
  const url = urlOf(`by_${mode}`, pooled);
  await expect.poll(() => psql(url, 'select 1')).toBe('1');

  const [db, other] = await Promise.all([open(url), open(url), open(url)]);
  expect(slow).toHaveBeenCalledOnce();
  expect(await rows(db, `select 1 from pg_locks where locktype = 'advisory'`)).toEqual([]);
  const limits = `select current_setting('statement_timeout') as statement, current_setting('lock_timeout') as lock,
    current_setting('idle_in_transaction_session_timeout') as idle`;
  const expected = [{ statement: '15s', lock: '3s', idle: '15s' }];
  expect(await rows(db, limits)).toEqual(expected);
  await db.transaction().execute(async (locking) => {
    expect(await rows(locking, limits)).toEqual(expected);
    await rows(locking, 'lock table games');
    await expect(rows(other, 'select 1 from games')).rejects.toThrow('lock timeout');
  });
  expect(await rows(other, 'select 1 from games')).toEqual([]);
  // The pooler's next client gets nothing of ours.
  expect(psql(url, limits)).toBe('500ms|0|0');
});

test.each([
  ['other', 'public'],
  ['public', 'freecell'],
])('migrations in the schema %s are not taken for those in %s', async (theirs, ours) => {
  const url = newDatabase(`beside_${theirs}`);
  psql(
    url,
    `create schema if not exists ${theirs}; create schema if not exists ${ours};
    create table ${theirs}.kysely_migration as select 'shop' as name, '2020-01-01' as timestamp;
    create table ${theirs}.kysely_migration_lock (id text)`,
  );
  await open(url);
  // A schema that comes first in the path later on does not hide the records.
  psql(url, 'create schema if not exists freecell');
  await open(url);
  expect(psql(url, `select schemaname from pg_tables where tablename = 'games'`)).toBe(ours);
  expect(psql(url, `select name from ${theirs}.kysely_migration`)).toBe('shop');
});

/** Runs the line of the manual that begins so. */
function run(start, DATABASE_URL) {
  const manual = readFileSync(packageFile('docs/deploying.md'), 'utf8').split('\n');
  execFileSync('sh', ['-c', manual.find((line) => line.startsWith(`${start} `))], {
    cwd: folder,
    env: { ...process.env, DATABASE_URL },
  });
}

test("a role that owns only one schema restores the manual's dump of it", async () => {
  const admin = newDatabase('shared');
  psql(
    admin,
    `create role tenant login; create schema freecell authorization tenant;
    alter role tenant set search_path = freecell; create table public.theirs as select 1 as one`,
  );
  const url = admin.replace('freecell@', 'tenant@');
  await fillAsReleased({ kind: 'postgres', url }, 200, 20);
  await open(url);
  run('pg_dump --schema=freecell', url);
  psql(url, `delete from games where player = 'own'`);
  run('pg_restore --schema=freecell', url);
  expect([psql(url, 'select count(*) from games'), psql(admin, 'select * from public.theirs')]).toEqual([
    '200',
    '1',
  ]);
});

test("the manual's backup is restored to an empty and to a used database", async () => {
  const used = newDatabase('used');
  await fillAsReleased({ kind: 'postgres', url: used }, 200, 20);
  const all = 'select * from games order by player, started_at, id';
  const games = await rows(await open(used), all);
  expect(games).toHaveLength(200);
  run('pg_dump', used);
  psql(used, `delete from games where player = 'own'; update games set deal = 7`);

  for (const url of [newDatabase('empty'), used]) {
    run('pg_restore', url);
    expect(await rows(await open(url), all)).toEqual(games);
  }
});

test('each sslmode connects, encrypts and refuses as it does for psql, with no warning', async () => {
  const warned = vi.spyOn(process, 'emitWarning');
  for (const name of ['server', 'stranger'])
    execFileSync(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`.split(
        ' ',
      ),
      { ...postgres.user, cwd: folder, stdio: 'ignore' },
    );
  const question = 'select ssl::text from pg_stat_ssl where pid = pg_backend_pid()';
  async function ours(url) {
    const db = await connect({ kind: 'postgres', url });
    const answer = await rows(db, question).catch(() => [{ ssl: '' }]);
    return db.destroy().then(() => answer[0].ssl);
  }
  // Debian's psql is a script that is slow to start.
  const program = `${execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim()}/psql`;
  const theirs = (url) => spawnSync(program, ['-XAtc', question, url], { encoding: 'utf8' }).stdout.trim();

  const seen = new Set();
  for (const [ssl, rule] of [
    ['off', 'host'],
    ['on', 'host'],
    ['on', 'hostssl'],
    ['on', 'hostnossl'],
  ]) {
    appendFileSync(`${folder}/postgresql.conf`, `ssl = ${ssl}\n`);
    writeFileSync(`${folder}/pg_hba.conf`, `local all all trust\n${rule} all all 127.0.0.1/32 trust\n`);
    await postgres.stop();
    await postgres.start();
    for (const mode of ['', 'disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'])
      for (const [host, root] of [
        ['127.0.0.1'],
        ['127.0.0.1', 'server'],
        ['localhost', 'server'],
        ['localhost', 'stranger'],
        [encodeURIComponent(folder)],
      ]) {
        const settings = [mode && `sslmode=${mode}`, root && `sslrootcert=${folder}/${root}.crt`].filter(
          Boolean,
        );
        const url = `${urlOf('postgres', port, host)}?${settings.join('&')}`;
        const answer = theirs(url);
        expect.soft(await ours(url), `ssl ${ssl}, ${rule}, ${url}`).toBe(answer);
        seen.add(answer);
      }
  }
  expect(seen).toEqual(new Set(['true', 'false', '']));
  expect(warned).not.toHaveBeenCalled();
});
