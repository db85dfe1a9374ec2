// From a key going down until the new position is styled and laid out, in Chromium with its CPU slowed four times.
// `npm run bench -- board 10` plays 10 rounds in place of 40.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { playPath } from '../../src/formats/game-link.ts';
import { shuttled } from '../support/scripted-games.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite } from '../support/site.ts';
import { heading, row } from './table.ts';

const ROUNDS = Number(process.argv[2] ?? 40);
const WARM_UP = 1;
const GAMES = { Fresh: 0, '1,000 moves': 1000 };

/** Each gesture's keys, of which the last is timed, and what it adds to the move counter. */
const ROUND: [name: string, keys: string, moves: number][] = [
  ['A key that does nothing', 'x', 0],
  ['Move', '2c', 1],
  ['Undo', 'u', -1],
  ['Redo', 'r', 1],
  ['Undo', 'u', -1],
  ['Best move', '22', 1],
  ['Undo', 'u', -1],
];

/** Plays the rounds, and gives the gesture that each key completed, if any. */
async function playRounds(page: Page, moves: number, rounds: number) {
  const completed: (string | undefined)[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [name, keys, added] of ROUND) {
      await page.keyboard.type(keys, { delay: 20 });
      completed.push(...Array(keys.length - 1), name);
      moves += added;
      const count = await page.evaluate(() => document.getElementById('move-count')!.textContent);
      if (Number(count) !== moves) throw new Error(`${name} left the counter at ${count}, not ${moves}`);
    }
  }
  return completed;
}

/** From Chromium's trace, in microseconds: by the clock, and of the main thread's CPU. */
interface TraceEvent {
  name: string;
  dur: number;
  tdur: number;
  args: { data?: { type?: string } };
}

function percentiles(events: TraceEvent[], field: 'dur' | 'tdur') {
  const times = events.map((event) => event[field] / 1000).sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1]!.toFixed(1));
}

const folder = scratchFolder();
const site = await startSite({ DATABASE_URL: join(folder, 'games') });
try {
  await using browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  heading('Game', 'Gesture', 'CPU p50 ms', 'CPU p95 ms', 'Clock p50 ms', 'Clock p95 ms');
  for (const [game, moves] of Object.entries(GAMES)) {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    await page.goto(new URL(playPath(shuttled(moves)), site.url).href);
    await page.locator('#move[data-live]').waitFor();
    // This listener runs after the board's, and brings style and layout into the event's time.
    await page.evaluate(() => addEventListener('keydown', () => document.body.getBoundingClientRect()));
    await playRounds(page, moves, WARM_UP);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    const completed = await playRounds(page, moves, ROUNDS);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
    const keys = traceEvents.filter(
      ({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown',
    );
    if (keys.length !== completed.length)
      throw new Error(`${keys.length} of ${completed.length} keys were traced`);
    for (const name of new Set(ROUND.map(([name]) => name))) {
      const events = keys.filter((_, index) => completed[index] === name);
      row(game, name, ...percentiles(events, 'tdur'), ...percentiles(events, 'dur'));
    }
    await page.close();
  }
} finally {
  await site.stop();
  removeFolder(folder);
}
