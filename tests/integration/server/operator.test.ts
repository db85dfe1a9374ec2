// What whoever runs the site relies on: probes, metrics, the log and backups.
import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../../src/platform/package-files.ts';
import { scriptedWin } from '../../support/scripted-games.ts';
import { form, send } from '../../support/http.ts';
import { Visitor } from '../../support/visitor.ts';
import { startSite } from '../../support/site.ts';

const POLL = { timeout: 30_000 };
const site = await startSite({ METRICS_PORT: '0', LOG_LEVEL: 'debug', LOAD_LIMIT: '1' });
afterAll(() => site.stop());
const database = join(site.data, 'freecell/records.sqlite');
const ask = (path, sent = {}) => send(site.url, path, sent);
const metrics = async () => (await send(/"metrics":"([^"]+)"/.exec(site.output.stderr)[1], '/metrics')).text;
const backup = (file, DATABASE_URL = database) =>
  promisify(execFile)(process.execPath, [packageFile('src/cli/main.ts'), 'backup', file], {
    env: { DATABASE_URL },
  }).catch((error) => error);

test('/readyz fails while games cannot be recorded, /healthz does not, and nothing names a challenge', async () => {
  const id = 'abcdef0123456789abcdef01';
  expect((await ask('/readyz')).status).toBe(200);
  const lock = new DatabaseSync(database, { timeout: 5000 });
  lock.exec('begin immediate');
  await expect.poll(async () => (await ask('/readyz')).status, POLL).toBe(503);
  expect((await ask('/healthz')).status).toBe(200);
  await ask(`/he/challenge/${id}`, form({ do: 'join' }));
  await ask(`/challenge/${id}/watch`);
  await new Visitor(site.url).play(scriptedWin(1).slice(0, 1));
  const during = await metrics();
  lock.close();
  await expect.poll(async () => (await ask('/readyz')).status, POLL).toBe(200);

  expect(during).toContain('freecell_database_up 0');
  expect(during).toContain('freecell_waiting_results 1');
  expect(during).toContain('freecell_requests_total{route="/challenge/[id]",method="POST",status="404"} 1');
  expect(site.output.stderr).toContain('"route":"/challenge/[id]"');
  expect(site.output.stderr + during).not.toContain(id);
});

test('metrics are on their own port, and no label comes from a visitor', async () => {
  for (const path of ['/deals/24680', '/nowhere/24680', '/play?deal=24680', '/24680/rules']) await ask(path);
  for (let turn = 0; turn < 2; turn++) await ask('/record/load', form({}));
  const text = await metrics();
  for (const line of [
    'refusals_total{cause="loads"} 1',
    'solver_jobs{state="waiting"} 0',
    'request_seconds_count{route="/deals/[n]"',
    'process_resident_memory_bytes',
  ])
    expect(text).toContain(line);
  expect(text.match(/\{.*\}/g).join()).not.toContain('24680');
  expect((await ask('/metrics')).status).toBe(404);
});

test('forwarded headers from a peer that is not trusted are reported once, with the cure', async () => {
  for (let turn = 0; turn < 3; turn++) await ask('/rules', { headers: { 'x-forwarded-for': '192.0.2.7' } });
  await expect.poll(() => site.output.stderr.match(/set TRUST_PROXY/g), POLL).toHaveLength(1);
  expect(site.output.stderr).not.toContain('192.0.2.7');
});

test('a backup made under steady play is whole, and a site starts on it', async () => {
  const copy = join(site.data, 'copy.sqlite');
  const before = new Visitor(site.url);
  await before.play(scriptedWin(2, 50));
  let made;
  const backingUp = backup(copy).then((result) => (made = result));
  while (!made) await new Visitor(site.url).play(scriptedWin(3, 50));
  await backingUp;
  expect(made).toEqual({ stdout: '', stderr: '' });
  expect(statSync(copy).mode & 0o077).toBe(0);

  const restored = await startSite({ DATABASE_URL: copy });
  onTestFinished(async () => void (await restored.stop()));
  const elsewhere = new Visitor(restored.url);
  elsewhere.cookies.set('player', before.cookies.get('player'));
  expect(await elsewhere.results()).toEqual(['2 won']);
  expect(new DatabaseSync(copy).prepare('pragma integrity_check').get().integrity_check).toBe('ok');
});

test('a backup that cannot be made says why, and leaves nothing', async () => {
  const copy = join(site.data, 'never.sqlite');
  for (const [file, url, cause] of [
    [database, database, 'part of the database itself'],
    [copy, join(site.data, 'mistyped'), 'no database at'],
    [copy, 'postgres://127.0.0.1/records', 'pg_dump'],
    [copy, `${database}.key`, 'not a database'],
    [join(site.data, 'no/folder'), database, 'no such file'],
  ])
    expect(await backup(file, url)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(site.data).join()).not.toMatch(/never|mistyped/);
});

test.each(['/watch?deal=1', '/nl/analysis?deal=1', `/challenge/${'0'.repeat(24)}/watch?entry=a`])(
  'a prefetch of %s is refused, and marks nothing',
  async (path) => {
    const { status, headers } = await ask(path, { headers: { 'sec-purpose': 'prefetch;prerender' } });
    expect([status, headers['set-cookie'], headers['cache-control']]).toEqual([403, undefined, 'no-store']);
  },
);

test('the real visit marks, and a page that marks nothing may be prefetched', async () => {
  expect((await ask('/watch?deal=1')).headers['set-cookie'][0]).toMatch(/^coached=1_/);
  expect((await ask('/play?deal=1', { headers: { 'sec-purpose': 'prefetch' } })).status).toBe(200);
});

test('a shared game has a preview of its own, and keeps crawlers from going on', async () => {
  const { text } = await ask('/nl/play?deal=1&moves=Wa');
  expect(text).toContain('<meta name="robots" content="noindex, nofollow"');
  expect(text).toMatch(/og:url" content="[^"]+\/nl\/play\?deal=1&(amp;|#38;)?moves=Wa"/);
  expect((await ask('/play?deal=1')).text).not.toContain('noindex');
});

test.each([
  ['', '/'],
  ['/nl', '/nl'],
  ['/he', '/he'],
])('the app that is installed from "%s/" starts there', async (prefix, start) => {
  const [, path] = /rel="manifest" href="([^"]+)"/.exec((await ask(`${prefix}/rules`)).text);
  expect(JSON.parse((await ask(path)).text)).toMatchObject({ id: '/', scope: '/', start_url: start });
});
