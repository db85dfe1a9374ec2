// Recorded games of 100 moves on loopback, beside an empty Astro endpoint. The load shares the machine with the server.
// `npm run bench -- server 2` makes each round 2 seconds in place of 5.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { newPlayerCode, playerId } from '../../src/features/records/player-code.ts';
import { form, send } from '../deploy/support/http.ts';
import { removeFolder, scratchFolder, type Site, startSite } from '../deploy/support/site.ts';
import { startEmptyAstro } from './server/empty-astro.ts';
import { measure, megabytesOf, type Sample, summarise } from './server/load.ts';
import { agent, formMove, players, scriptMove } from './server/players.ts';
import { storeGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const SECONDS = Number(process.argv[2] ?? 5);
const ROUNDS = 4;
const PLAYERS = 10;

const folder = scratchFolder();
const code = newPlayerCode();
const sites: Site[] = [];

async function siteWith(name: string, total: number, own: number) {
  const DATABASE_URL = join(folder, name);
  await storeGames(DATABASE_URL, total, playerId(code), own);
  const site = await startSite({ DATABASE_URL, SOLVER_RATE_LIMIT: '1000000' });
  sites.push(site);
  return { ...site, bytes: statSync(DATABASE_URL).size };
}

/** Keeps searches of a position that none can decide waiting for the solver, until `work` is done. */
async function whileSolving(site: Site, work: () => Promise<Sample>): Promise<Sample> {
  let isDone = false;
  const askers = Array.from({ length: 2 }, async () => {
    while (!isDone) await send(site.url, '/play?deal=982&cells=2', { ...form({ do: 'review' }), agent });
  });
  const sample = await work().finally(() => (isDone = true));
  await Promise.all(askers);
  return sample;
}

function scenario(name: string, site: Site, clients: (() => Promise<unknown>)[], isSolving = false) {
  const run = () => measure(site, clients, SECONDS);
  return { name, site, run: isSolving ? () => whileSolving(site, run) : run, samples: [] as Sample[] };
}

try {
  const empty = await startEmptyAstro(join(folder, 'empty'));
  sites.push(empty);
  const small = await siteWith('small', 100, 100);
  const solving = await siteWith('solving', 100, 100);
  const large = await siteWith('large', 1_000_000, 10_000);
  const readRecord = (site: Site) => async () => {
    const { status, text } = await send(site.url, '/record', {
      agent,
      headers: { cookie: `player=${code}` },
    });
    if (status !== 200 || !text.includes('Recent games')) throw new Error(`/record got ${status}`);
  };

  const scenarios = [
    scenario(
      'Empty Astro endpoint',
      empty,
      Array(PLAYERS).fill(() => send(empty.url, '/', { agent })),
    ),
    scenario('Moves, answered with the board', small, players(small, PLAYERS, scriptMove)),
    scenario('Moves, answered with a redirect', small, players(small, PLAYERS, formMove)),
    scenario('Moves with the board, solver saturated', solving, players(solving, PLAYERS, scriptMove), true),
    scenario(
      'Moves with the board, 100 players, a million games',
      large,
      players(large, 10 * PLAYERS, scriptMove),
    ),
    scenario('`/record` of 100 games', small, [readRecord(small)]),
    scenario('`/record` of 10,000 games among a million', large, [readRecord(large)]),
  ];
  // In turns, so that a slow spell of the machine falls on all alike. The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { run, samples } of scenarios) {
      const sample = await run();
      if (round > 0) samples.push(sample);
    }
  }

  const peer = summarise(scenarios[0]!.samples).rate;
  heading('Load', 'A second', 'Against empty', 'p50 ms', 'p99 ms', 'CPU ms each', 'Memory MB');
  for (const { name, site, samples } of scenarios) {
    const { rate, p50, p99, cpuMs } = summarise(samples);
    row(
      name,
      rate.toFixed(0),
      (rate / peer).toFixed(2),
      p50.toFixed(1),
      p99.toFixed(1),
      cpuMs.toFixed(2),
      megabytesOf(site).toFixed(0),
    );
  }
  console.log(`\nA million games take ${(large.bytes / 2 ** 20).toFixed(0)} MB in SQLite.`);
} finally {
  agent.destroy();
  await Promise.all(sites.map((site) => site.stop()));
  removeFolder(folder);
}
