// Recorded games of 100 moves on loopback, beside an empty Astro endpoint. The load shares the machine with the server.
// `npm run bench -- server 2` makes each round 2 seconds in place of 5, and `server 2 script` runs only the
// loads whose names match that pattern, with their peers.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { newPlayerCode, playerId } from '../../src/features/records/player-code.ts';
import { form, send } from '../support/http.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { type Site, startSite } from '../support/site.ts';
import { COSTLY_POSTS, poster } from './server/costly-posts.ts';
import { startEmptyAstro } from './server/empty-astro.ts';
import { measure, megabytesOf, type Sample, summarise } from './server/load.ts';
import { agent, formMove, players, scriptMove, unrecordedMove } from './server/players.ts';
import { storeChallenge, storeGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const SECONDS = Number(process.argv[2] ?? 5);
const FILTER = new RegExp(process.argv[3] ?? '', 'i');
const ROUNDS = 4;
const PLAYERS = 10;

const folder = scratchFolder();
const code = newPlayerCode();
const sites = new Set<Site>();

/** A site is started when the first load needs it. */
function siteWith(name: string, total: number, own: number) {
  let site: Site | undefined;
  return async () => {
    if (site) return site;
    const DATABASE_URL = join(folder, name);
    await storeGames(DATABASE_URL, total, playerId(code), own);
    console.log(`${total} games take ${(statSync(DATABASE_URL).size / 2 ** 20).toFixed(1)} MB in SQLite.\n`);
    return (site = await startSite({ DATABASE_URL, SOLVER_RATE_LIMIT: '1000000' }));
  };
}

/** Keeps searches of a position that none can decide waiting for the solver, until `work` is done. */
async function whileSolving(site: Site, work: () => Promise<Sample>): Promise<Sample> {
  let isDone = false;
  const askers = Array.from({ length: 2 }, async () => {
    while (!isDone) await send(site.url, '/play?deal=40462&cells=1', { ...form({ do: 'review' }), agent });
  });
  const sample = await work().finally(() => (isDone = true));
  await Promise.all(askers);
  return sample;
}

interface Load {
  name: string;
  start: () => Promise<Site>;
  clients: (site: Site) => (() => Promise<unknown>)[];
  isSolving?: boolean;
}

/** Measures the loads that the filter names, after the first, which is their peer. */
async function compare(loads: Load[], seconds: number) {
  if (!loads.some(({ name }) => FILTER.test(name))) return [];
  const runs = [];
  for (const load of loads.filter(({ name }, index) => index === 0 || FILTER.test(name))) {
    const site = await load.start();
    sites.add(site);
    runs.push({ ...load, site, clients: load.clients(site), samples: [] as Sample[] });
  }
  // In turns, so that a slow spell of the machine falls on all alike. The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { site, clients, isSolving, samples } of runs) {
      const run = () => measure(site, clients, seconds);
      const sample = await (isSolving ? whileSolving(site, run) : run());
      if (round > 0) samples.push(sample);
    }
  }
  return runs.map(({ name, site, samples }) => ({ name, site, ...summarise(samples) }));
}

const small = siteWith('small', 100, 100);
const solving = siteWith('solving', 100, 100);
const large = siteWith('large', 1_000_000, 10_000);

const playing =
  (move: typeof scriptMove, count = PLAYERS) =>
  (site: Site) =>
    players(site, count, move);

const readingRecord = (site: Site) => [
  async () => {
    const { status, text } = await send(site.url, '/record', {
      agent,
      headers: { cookie: `player=${code}` },
    });
    if (status !== 200 || !text.includes('Recent games')) throw new Error(`/record got ${status}`);
  },
];

/** The maker reads it, who is shown the most. Among a million games, each of the others has a hundred more. */
function readingChallenge(name: string, total: number): Load {
  let id = '';
  return {
    name,
    async start() {
      const DATABASE_URL = join(folder, `challenge-${total}`);
      if (total > 0) await storeGames(DATABASE_URL, total, playerId(code), 100);
      id = await storeChallenge(DATABASE_URL, playerId(code));
      return startSite({ DATABASE_URL });
    },
    clients: (site) => [
      async () => {
        const { status, text } = await send(site.url, `/challenge/${id}`, {
          agent,
          headers: { cookie: `player=${code}` },
        });
        if (status !== 200 || !text.includes('player1048')) throw new Error(`A challenge got ${status}`);
      },
    ],
  };
}

const LOADS: Load[] = [
  {
    name: 'Empty Astro endpoint',
    start: () => startEmptyAstro(join(folder, 'empty')),
    clients: (site) => Array(PLAYERS).fill(() => send(site.url, '/', { agent })),
  },
  { name: 'Script moves, recorded', start: small, clients: playing(scriptMove) },
  { name: 'Script moves, unrecorded', start: small, clients: playing(unrecordedMove) },
  { name: 'Form moves, answered with a redirect', start: small, clients: playing(formMove) },
  { name: 'Script moves, solver saturated', start: solving, clients: playing(scriptMove), isSolving: true },
  {
    name: 'Script moves, 100 players, a million games',
    start: large,
    clients: playing(scriptMove, 10 * PLAYERS),
  },
  { name: '`/record` of 30 games', start: siteWith('short', 30, 30), clients: readingRecord },
  { name: '`/record` of 30,000 games', start: siteWith('long', 30_000, 30_000), clients: readingRecord },
  { name: '`/record` of 10,000 games among a million', start: large, clients: readingRecord },
  readingChallenge('A challenge of 50 players, no other games', 0),
  readingChallenge('A challenge of 50 players, a million games', 1_000_000),
];

try {
  const loads = await compare(LOADS, SECONDS);
  if (loads.length > 0)
    heading('Load', 'A second', 'Against empty', 'p50 ms', 'p99 ms', 'CPU ms each', 'Memory MB');
  for (const { name, site, rate, p50, p99, cpuMs } of loads) {
    const against = (rate / loads[0]!.rate).toFixed(2);
    row(
      name,
      rate.toFixed(0),
      against,
      p50.toFixed(1),
      p99.toFixed(1),
      cpuMs.toFixed(2),
      megabytesOf(site).toFixed(0),
    );
  }

  for (const { status, posts } of COSTLY_POSTS) {
    const kind = Object.entries(posts).map(([name, post]) => ({
      name,
      start: small,
      clients: (site: Site) => [poster(site, post, status)],
    }));
    const costs = await compare(kind, SECONDS / 2);
    if (costs.length === 0) continue;
    console.log();
    heading('Post', 'CPU ms each', 'Against ordinary');
    for (const { name, cpuMs } of costs) row(name, cpuMs.toFixed(2), (cpuMs / costs[0]!.cpuMs).toFixed(1));
  }
} finally {
  agent.destroy();
  await Promise.all([...sites].map((site) => site.stop()));
  removeFolder(folder);
}
