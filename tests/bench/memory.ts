// Whether memory stays flat under use, and how high the costliest requests drive it while somebody plays on.
// `npm run bench -- memory 0.1` makes a tenth of the moves and posts.
import { existsSync, mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { moveCount, playLine } from '../../src/engine/game.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { MOST_LOADED_GAMES } from '../../src/features/exports/limits.ts';
import { playerId } from '../../src/features/records/player-code.ts';
import { playPath } from '../../src/formats/game-link.ts';
import { LOAD_BYTES } from '../../src/platform/form.ts';
import { surveyLine } from '../../src/survey/results.ts';
import { form, send } from '../support/http.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';
import { dealGame, valueOf } from '../support/games.ts';
import { COSTLY_REQUESTS, file, OWNER, STORED_GAMES } from './server/costly-requests.ts';
import { megabytesOf } from './server/load.ts';
import { agent, players, scriptMove } from './server/players.ts';
import { storeLongGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const SHARE = Number(process.argv[2] ?? 1);
const [ROUNDS, WARMING_ROUNDS] = [10, 2];
const [MOVES, POSTS] = [100_000 * SHARE, 1000 * SHARE];
const CAP_MB = 512;

/** As many won games as a file may have, spaced out to as many bytes as it may have. */
function largestExport() {
  const wins = Array.from({ length: 1000 }, (_, index) => {
    const game = valueOf(playLine(dealGame(index + 1), surveyLine(index + 1, FREECELL), true));
    return {
      deal: index + 1,
      moves: moveCount(game),
      link: `http://freecell.example${playPath({ deal: index + 1, game })}`,
    };
  });
  const at = (minutes) => new Date(Date.UTC(2020, 0, 1, 0, minutes)).toISOString();
  const rows = Array.from({ length: MOST_LOADED_GAMES }, (_, index) => {
    const times = { started: at(10 * index), ended: at(10 * index + 5), seconds: 300 };
    const game = {
      ...wins[index % wins.length],
      game: 'freecell',
      cells: 4,
      result: 'won',
      help: 'none',
      ...times,
    };
    return JSON.stringify(game).padEnd(LOAD_BYTES / MOST_LOADED_GAMES - 2);
  });
  return file(`{"games":[${rows.join()}]}`);
}

/** Has the kernel end the site beyond the cap, where this user may make a control group. */
function capMemory(pid) {
  const group = `/sys/fs/cgroup/freecell-bench-${pid}`;
  try {
    mkdirSync(group);
    writeFileSync(`${group}/memory.max`, `${CAP_MB}M`, { flag: 'r+' });
    writeFileSync(`${group}/cgroup.procs`, String(pid), { flag: 'r+' });
    console.log(`The site is capped at ${CAP_MB} MB.\n`);
  } catch {
    console.log('The site could not be capped, so read its peak.\n');
  }
  return () => existsSync(group) && rmdirSync(group);
}

const folder = scratchFolder();
const DATABASE_URL = join(folder, 'records');
await storeLongGames(DATABASE_URL, playerId(OWNER), STORED_GAMES);
const site = await startSite({ DATABASE_URL, SOLVER_THREADS: '1' });
const uncap = capMemory(site.pid);
const clients = players(site, 10, scriptMove);
const paste = form({ board: 'x'.repeat(500_000) });

async function round() {
  const play = async (move) => {
    for (let made = 0; made < MOVES / ROUNDS / clients.length; made++) await move();
  };
  const post = async () => {
    for (let sent = 0; sent < POSTS / ROUNDS; sent++)
      if ((await send(site.url, '/solve', { ...paste, agent })).status !== 422)
        throw new Error('A paste was not refused');
  };
  await Promise.all([...clients.map(play), post()]);
  return megabytesOf(site);
}

const empty = '{},'.repeat(10_000_000);
const HEAVY = [
  ['A hard review', '/play?deal=40462&cells=1&moves=Y1', 200, form({ do: 'review' })],
  ['A hard analysis', '/analysis?deal=982&cells=2', 200, form({ do: 'analyse', depth: '2' })],
  ['Millions of empty games', '/record/load', 422, file(`{"games":[${empty}{}]}`)],
  ['The same, inside one game', '/record/load', 422, file(`{"games":[[${empty}{}]]}`)],
  ['The largest export', '/record/load', 303, largestExport()],
];

try {
  heading('Moves', 'Large posts', 'Memory MB', 'Against the warm site');
  for (let warming = 1; warming < WARMING_ROUNDS; warming++) await round();
  const warm = await round();
  for (let done = 1; done <= ROUNDS; done++) {
    const now = await round();
    row((done * MOVES) / ROUNDS, (done * POSTS) / ROUNDS, Math.round(now), (now / warm).toFixed(2));
  }

  console.log();
  heading('Request', 'Status', 'Seconds', 'Moves answered meanwhile', 'Peak MB so far');
  for (const request of [...COSTLY_REQUESTS, ...HEAVY]) {
    const [name, path, expected, sent = {}] = request;
    const start = performance.now();
    let [status, moves] = [0, 0];
    const headers = { cookie: `player=${OWNER}`, ...sent.headers };
    // On a connection of its own, which the site may close on a body that it refuses.
    const asking = send(site.url, path, { ...sent, headers }).then((reply) => (status = reply.status));
    for (; !status; moves++) await clients[0]().then(() => Promise.race([asking, sleep(100)]));
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    if (status !== expected) process.exitCode = 1;
    if (status !== expected || HEAVY.includes(request))
      row(
        name,
        status === expected ? status : `${status}, not ${expected}`,
        seconds,
        moves,
        Math.round(megabytesOf(site, 'VmHWM')),
      );
  }
} finally {
  agent.destroy();
  await site.stop();
  uncap();
  removeFolder(folder);
}
