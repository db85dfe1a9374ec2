// The time that the finder's pages take beside /record, for a player with 30,000 games.
// `npm run bench -- finder 20` asks for each page 20 times, not 300.
import { join } from 'node:path';
import { newPlayerCode, playerId } from '../../src/features/records/player-code.ts';
import { send } from '../support/http.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';
import { agent } from './server/players.ts';
import { storeGames } from './server/stored-games.ts';
import { heading, row } from './table.ts';

const ROUNDS = Number(process.argv[2] ?? 300);
const GAMES = 30_000;
const MOST_TIMES = 3;
const QUERIES = [
  '',
  '?fewest=0',
  '?state=new',
  '?state=won&sort=-par&page=1000',
  '?fewest=0-4&par-from=1&par-to=99&from=1&to=32000&state=won&sort=-fewest&page=600',
  '?state=won&random',
];

const code = newPlayerCode();
const folder = scratchFolder();
const DATABASE_URL = join(folder, 'records');
await storeGames(DATABASE_URL, GAMES, playerId(code), GAMES);
const site = await startSite({ DATABASE_URL });
const headers = { 'accept-encoding': 'gzip, br', cookie: `player=${code}` };

try {
  const won = await send(site.url, '/deals/find?state=won', { headers, agent });
  if (!won.text.includes(`data-count="${GAMES}"`))
    throw new Error('The finder does not see the stored games.');

  const pages = ['/record', ...QUERIES.map((query) => `/deals/find${query}`)].map((path) => ({
    path,
    times: [] as number[],
  }));
  // In turns, so that a busy moment falls on every page alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, times } of pages) {
      const start = performance.now();
      const { status } = await send(site.url, path, { headers, agent });
      times.push(performance.now() - start);
      if (status >= 400) throw new Error(`${path} answered ${status}.`);
    }
  }

  const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1]!;
  heading('Page', 'Median, ms', 'Times `/record`');
  for (const { path, times } of pages) {
    const ratio = median(times) / median(pages[0]!.times);
    row(`\`${path}\``, median(times).toFixed(1), ratio.toFixed(2) + (ratio > MOST_TIMES ? ', too slow' : ''));
    if (ratio > MOST_TIMES) process.exitCode = 1;
  }
} finally {
  agent.destroy();
  await site.stop();
  removeFolder(folder);
}
