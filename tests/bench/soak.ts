// A light mix of everything that visitors do, on loopback, to see whether memory and descriptors stay flat.
// `npm run bench -- soak 20` runs for 20 minutes in place of one.
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FREECELL } from '../../src/engine/rules.ts';
import { newPlayerCode, playerId } from '../../src/features/records/player-code.ts';
import { playPath } from '../../src/formats/game-link.ts';
import { form, send, type Sent } from '../support/http.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';
import { carelessGame } from '../support/careless.ts';
import { cpuSecondsOf, megabytesOf } from './server/load.ts';
import { agent, plainMove, players, scriptMove } from './server/players.ts';
import { storeGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const MINUTES = Number(process.argv[2] ?? 1);
const ROWS = 20;
const EXPORTED_GAMES = 2000;

const folder = scratchFolder();
const code = newPlayerCode();
const DATABASE_URL = join(folder, 'records');
await storeGames(DATABASE_URL, EXPORTED_GAMES, playerId(code), EXPORTED_GAMES);
const site = await startSite({ DATABASE_URL });
const owner = { cookie: `player=${code}`, 'accept-encoding': 'gzip, br' };

async function ask(path: string, sent: Sent) {
  const { status } = await send(site.url, path, { ...sent, agent });
  if (status !== 200) throw new Error(`${path.split('?')[0]} got ${status}`);
}

/** Hangs up at the first bytes. */
const cancel = (path: string, headers = {}) =>
  new Promise((resolve, reject) => {
    get(site.url + path, { headers, agent: false }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${path} got ${response.statusCode}`));
      response.once('data', () => response.destroy()).once('close', resolve);
    }).on('error', reject);
  });

const inTurn = (clients: (() => Promise<unknown>)[]) => (turn: number) => clients[turn % clients.length]!();

const hint = (turn: number) =>
  ask(playPath(carelessGame(100_001 + turn, FREECELL, 1 + (turn % 8))), form({ do: 'hint' }));

/** Each with the seconds between one and the next. */
const VISITS: [name: string, seconds: number, visit: (turn: number) => Promise<unknown>][] = [
  ['Script moves', 0.1, inTurn(players(site, 10, scriptMove))],
  ['Plain moves', 0.25, inTurn(players(site, 5, plainMove))],
  ['Hints', 2, hint],
  ['Hard reviews', 90, () => ask('/play?deal=40462&cells=1', form({ do: 'review' }))],
  ['Exports', 10, (turn) => ask(`/record/export.${turn % 2 ? 'csv' : 'json'}`, { headers: owner })],
  ['Cancelled files', 2, () => cancel('/statistics.csv')],
  ['Cancelled exports', 10, () => cancel('/record/export.json', owner)],
];

const end = AbortSignal.timeout(MINUTES * 60_000);
const pause = (seconds: number) => sleep(seconds * 1000, undefined, { signal: end }).catch(() => {});
const descriptors = () => readdirSync(`/proc/${site.pid}/fd`).length;
const failures: string[] = [];
let visits = 0;

async function repeat([name, seconds, visit]: (typeof VISITS)[number]) {
  let turn = 0;
  for (; !end.aborted; turn++, visits++) {
    await visit(turn).catch((error) => failures.push(`${name}: ${error.message}`));
    await pause(seconds);
  }
  return `${name}: ${turn}.`;
}

try {
  heading('Minute', 'Visits', 'Failed', 'Memory MB', 'Peak MB', 'Descriptors', 'Share of a core');
  const counts = Promise.all(VISITS.map(repeat));
  const [start, cpuAtStart] = [performance.now(), cpuSecondsOf(site)];
  while (!end.aborted) {
    await pause((MINUTES * 60) / ROWS);
    const seconds = (performance.now() - start) / 1000;
    const memory = [megabytesOf(site), megabytesOf(site, 'VmHWM')].map(Math.round);
    const share = ((cpuSecondsOf(site) - cpuAtStart) / seconds).toFixed(2);
    row((seconds / 60).toFixed(1), visits, failures.length, ...memory, descriptors(), share);
  }
  console.log(`\n${(await counts).join(' ')}`);
  for (const failure of new Set(failures)) console.log(`Failed: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
} finally {
  agent.destroy();
  await site.stop();
  removeFolder(folder);
}
