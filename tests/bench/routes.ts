// What the costliest request to each route takes of the request thread, beside an ordinary move: a plain move and the
// board page that follows it. It is CPU time, so neither the workers nor a busy machine count.
// `npm run bench -- routes solve` runs only the requests whose route or name match that pattern.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { playerId } from '../../src/features/records/player-code.ts';
import { packageFile } from '../../src/platform/package-files.ts';
import { send } from '../support/http.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';
import { COSTLY_REQUESTS, OWNER, STORED_GAMES } from './server/costly-requests.ts';
import { agent, plainMove, players } from './server/players.ts';
import { storeLongGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const FILTER = new RegExp(process.argv[2] ?? '', 'i');
const MOST_MOVES = 20;
const ORDINARY_MOVES = 300;
const TIMES = 3;

const folder = scratchFolder();
const DATABASE_URL = join(folder, 'records');
await storeLongGames(DATABASE_URL, playerId(OWNER), STORED_GAMES);
const stopwatch = join(import.meta.dirname, 'server/stopwatch.ts');
const site = await startSite({ DATABASE_URL }, [
  process.execPath,
  `--import=${stopwatch}`,
  packageFile('src/cli/main.ts'),
  'serve',
]);

async function totalMs(work: () => Promise<unknown>) {
  const used = () => Number.parseInt(readFileSync(`/proc/${site.pid}/task/${site.pid}/schedstat`, 'utf8'));
  const before = used();
  await work();
  return (used() - before) / 1e6;
}

async function pressStopwatch() {
  site.output.stdout = '';
  process.kill(site.pid, 'SIGUSR2');
  while (!site.output.stdout) await sleep(1);
  return Number(site.output.stdout);
}

async function longestMs(work: () => Promise<unknown>) {
  await pressStopwatch();
  await work();
  return pressStopwatch();
}

try {
  const move = players(site, 1, plainMove)[0]!;
  const play = async () => {
    for (let made = 0; made < ORDINARY_MOVES; made++) await move();
  };
  await play();
  const ordinary = (await totalMs(play)) / ORDINARY_MOVES;
  console.log(`An ordinary move takes ${ordinary.toFixed(2)} ms.\n`);

  heading('Route', 'Request', 'Status', 'Moves in all', 'Moves at a stretch');
  for (const [name, path, expected, sent = {}] of COSTLY_REQUESTS) {
    const route = `${sent.method ?? 'GET'} ${path.split('?')[0]!.slice(0, 30)}`;
    if (!FILTER.test(`${route} ${name}`)) continue;
    let status = 0;
    const headers = { 'accept-encoding': 'gzip, br', cookie: `player=${OWNER}`, ...sent.headers };
    const ask = async () => ({ status } = await send(site.url, path, { ...sent, headers, agent }));
    // The first asking finds no answer cached, but also no code compiled.
    const stretches = [];
    for (let time = 0; time < TIMES; time++) stretches.push(await longestMs(ask));
    const stretch = stretches.sort((a, b) => a - b)[TIMES >> 1]! / ordinary;
    const total = (await totalMs(ask)) / ordinary;
    const shown = status === expected ? status : `${status}, not ${expected}`;
    row(
      route,
      name,
      shown,
      total.toFixed(1),
      stretch.toFixed(1) + (stretch > MOST_MOVES ? ', too long' : ''),
    );
    if (status !== expected) process.exitCode = 1;
  }
} finally {
  agent.destroy();
  await site.stop();
  removeFolder(folder);
}
