// Opens what releases left in tests/released/fixtures, with this checkout or another, from outside.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dropDatabase, emptyDatabase, runSql, settingsFor } from './databases.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { freecellCommand, startSite, untilRecording } from './site.ts';
import { FIXED_CLOCK } from './today.ts';

/** The evening of the fixtures' last day, so that the daily streak is unbroken. */
export const OPENED_AT = '2026-06-10T18:00:00Z';

/** The second release went on from the first one's database, later that evening. */
export const SECOND = { release: '807c364/', now: '2026-06-10T21:00:00Z' };

/** No secret is set, so cookies are checked by the database's own key. */
export const RELEASED_SETTINGS = {
  PUBLIC_URL: 'http://freecell.example',
  SOLVER_THREADS: '1',
  TEST_NOW: OPENED_AT,
};

export const fixture = (name) => join(import.meta.dirname, '../released/fixtures', name);
export const readFixture = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

/** These now count unaided wins only. */
const COUNTED_ANEW = ['par', 'best-time', 'median-time'];

/** A release's figures, less those that have changed for rules under which the coach helped with a win. */
export const withoutNewCounts = (totals) =>
  Object.fromEntries(
    Object.entries(totals).map(([name, figures]) => [
      name,
      figures.kinds?.endsWith(' 0')
        ? figures
        : Object.fromEntries(Object.entries(figures).filter(([figure]) => !COUNTED_ANEW.includes(figure))),
    ]),
  );

/** Resolves to what the command prints, and rejects unless it exits with 0. */
export async function freecell(args, checkout = undefined) {
  const [program, ...rest] = freecellCommand(args, checkout);
  const env = { ...FIXED_CLOCK, TEST_NOW: OPENED_AT, NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };
  return (await promisify(execFile)(program, rest, { env })).stdout;
}

/** Serves a fresh copy of a released database: the first release's, or that in the folder `release`. */
export async function openReleased(kind, { checkout, release = '', now = OPENED_AT } = {}) {
  const folder = scratchFolder();
  const database = await emptyDatabase(kind, folder);
  if (kind === 'sqlite') cpSync(fixture(`${release}sqlite/records.sqlite`), database.path);
  else await runSql(database.url, readFileSync(fixture(`${release}postgres/records.sql`), 'utf8'));
  const site = await startSite(
    { ...RELEASED_SETTINGS, ...settingsFor(database), TEST_NOW: now },
    freecellCommand(['serve'], checkout),
  );
  await untilRecording(site);
  async function stop() {
    await site.stop();
    await dropDatabase(database);
    removeFolder(folder);
  }
  return { url: site.url, database, stop, stopServing: () => site.stop() };
}
