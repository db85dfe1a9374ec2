// Runs a checkout's command from outside. Nothing here imports the source, so the same code drives any release.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Client } from 'pg';

const THIS_CHECKOUT = join(import.meta.dirname, '../../..');
const CLOCK = new URL('../../support/clock.ts', import.meta.url).href;

/** The evening of the fixtures' last day, so that the run of daily deals is unbroken. */
export const OPENED_AT = '2026-06-10T18:00:00Z';

export const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
export const readFixture = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'freecell-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

const command = (checkout, args) => ['--import', CLOCK, join(checkout, 'src/cli/main.ts'), ...args];

/** Resolves to what the command prints, and rejects unless it exits with 0. */
export async function freecell(args, checkout = THIS_CHECKOUT) {
  const env = { TEST_NOW: OPENED_AT };
  return (await promisify(execFile)(process.execPath, command(checkout, args), { env })).stdout;
}

/** With no `database` it has an empty one. No secret is set, so cookies are checked by the database's own key. */
export async function startSite({ database = undefined, now = OPENED_AT, checkout = THIS_CHECKOUT } = {}) {
  const data = scratchFolder();
  const env = {
    HOME: data,
    XDG_DATA_HOME: data,
    DATABASE_URL: database,
    PORT: '0',
    PUBLIC_URL: 'http://freecell.example',
    SOLVER_THREADS: '1',
    TEST_NOW: now,
  };
  const child = spawn(process.execPath, command(checkout, ['serve']), { env, cwd: data });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close').then(() => removeFolder(data));
  const printed = await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  const stop = () => (child.kill(), ended);
  if (url) return { url, stop };
  await stop();
  throw new Error(`The site did not start:\n${log}`);
}

export async function runSql(url, text) {
  const client = new Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** A database of the caller's own: a SQLite file yet to be made, or one on the server of TEST_POSTGRES_URL. */
export async function emptyDatabase(kind) {
  if (kind === 'sqlite') {
    const folder = scratchFolder();
    return { url: join(folder, 'records.sqlite'), remove: async () => removeFolder(folder) };
  }
  const server = process.env.TEST_POSTGRES_URL;
  const name = `released_${crypto.randomUUID().slice(0, 8)}`;
  await runSql(server, `create database ${name}`);
  return { url: new URL(name, server).href, remove: () => runSql(server, `drop database ${name} (force)`) };
}

/** On a busy machine a site starts before its database has answered, and so without the key to the cookies. */
export async function untilRecording({ url }) {
  const board = async () => (await fetch(`${url}/play?deal=1`)).text();
  while ((await board()).includes('data-record="not-recording"')) await sleep(200);
}

/** Serves a fresh copy of the released database. */
export async function openReleased(kind, checkout = THIS_CHECKOUT) {
  const database = await emptyDatabase(kind);
  if (kind === 'sqlite') cpSync(fixture('sqlite/records.sqlite'), database.url);
  else await runSql(database.url, readFileSync(fixture('postgres/records.sql'), 'utf8'));
  const site = await startSite({ database: database.url, checkout });
  await untilRecording(site);
  return { url: site.url, stop: () => site.stop().then(database.remove) };
}
