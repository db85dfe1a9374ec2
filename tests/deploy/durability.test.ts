import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package-files.ts';
import { WON } from '../support/games.ts';
import { form } from '../support/http.ts';
import { Visitor } from '../support/visitor.ts';
import { startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';

/** As the board's script reports it. */
const WIN = { id: 'sitting', link: WON.freecell, inherited: '0', steps: '1' };

function sqliteFile() {
  const folder = scratchFolder(onTestFinished);
  return join(folder, 'records.sqlite');
}

async function postgresUrl() {
  const postgres = await startPostgres();
  onTestFinished(async () => void (await postgres.remove()));
  return postgres.url;
}

/** A new player wins in one request. `note` is what the reply says about their record. */
async function winOn(site) {
  const player = new Visitor(site.url);
  const { status, text } = await player.send('/fragments/board', form(WIN));
  expect([200, 202]).toContain(status);
  return { player, note: /data-record="([\w-]+)"/.exec(text)[1] };
}

async function expectWinsKept(DATABASE_URL, winners) {
  const site = await startSite({ DATABASE_URL });
  onTestFinished(async () => void (await site.stop()));
  for (const player of winners) {
    player.origin = site.url;
    // Without this cookie, the win can only come from the database.
    player.cookies.delete('attempts');
    expect(await player.results()).toEqual(['1 won']);
  }
}

test.each([
  ['SQLite', sqliteFile],
  ['PostgreSQL', postgresUrl],
])('after kill -9 under load, %s has every win that was acknowledged', async (_name, makeDatabase) => {
  const DATABASE_URL = await makeDatabase();
  const site = await startSite({ DATABASE_URL });
  const winners = [];
  let killed;
  const keepWinning = async () => {
    while (!killed) {
      const { player, note } = await winOn(site);
      if (note === 'recorded' && winners.push(player) === 200) killed = site.stop('SIGKILL');
    }
  };
  // The kill cuts connections. Any other failure, and any before it, fails the test.
  const unlessCutOff = (error) => {
    if (!killed || !['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code)) throw error;
  };
  try {
    await Promise.all(Array.from({ length: 16 }, () => keepWinning().catch(unlessCutOff)));
  } finally {
    await site.stop('SIGKILL');
  }
  expect(winners.length).toBeGreaterThanOrEqual(200);
  await expectWinsKept(DATABASE_URL, winners);
});

test('when the file can grow no more, play goes on, the page says so, and earlier wins are kept', async () => {
  const DATABASE_URL = sqliteFile();
  const serve = [process.execPath, packageFile('src/cli/main.ts'), 'serve'];
  const site = await startSite({ DATABASE_URL }, [
    'bash',
    '-c',
    'ulimit -f 500; exec "$@"',
    'bash',
    ...serve,
  ]);
  const results = [];
  try {
    // On a busy machine the site listens before its database is open.
    await expect.poll(async () => (await winOn(site)).note).toBe('recorded');
    while (results.length < 2000 && results.at(-1)?.note !== 'not-recording') results.push(await winOn(site));
  } finally {
    await site.stop();
  }
  expect([results[0].note, results.pop().note]).toEqual(['recorded', 'not-recording']);
  await expectWinsKept(
    DATABASE_URL,
    results.map(({ player }) => player),
  );
});
