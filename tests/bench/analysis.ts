// The analysis board, over HTTP against the built site, one request at a time.
// `npm run bench -- analysis 20` takes 20 losses and 20 wins in place of 100 of each.
import { Agent } from 'node:http';
import { goTo, stateOf } from '../../src/engine/game.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import type { GameLink } from '../../src/formats/game-link.ts';
import { analysisPath } from '../../src/formats/paths.ts';
import { form, send } from '../support/http.ts';
import { startSite } from '../support/site.ts';
import { longWin } from '../support/analysis.ts';
import { carelessGame } from '../support/careless.ts';
import { heading, row } from './table.ts';

const GAMES = Number(process.argv[2] ?? 100);
/** Outside the survey, so that no answer is looked up. */
const FIRST_DEAL = 100_001;
const TARGETS_MS = { game: 1500, position: 100 };

const deals = (first: number): number[] => Array.from({ length: GAMES }, (_, index) => first + index);
const careless = deals(FIRST_DEAL).map((deal) => carelessGame(deal, FREECELL, 60));
const wins = deals(FIRST_DEAL + GAMES).flatMap((deal) => longWin(deal, FREECELL) ?? []);

const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;

const site = await startSite({ SOLVER_RATE_LIMIT: '1000000', SOLVER_THREADS: '1' });
const agent = new Agent({ keepAlive: true });

/** Presses "Search further" for as long as the page offers it. */
async function analyse(link: GameLink) {
  const started = performance.now();
  for (let depth = '1'; ;) {
    const { status, text } = await send(site.url, analysisPath(link), {
      ...form({ do: 'analyse', depth }),
      agent,
    });
    if (status !== 200) throw new Error(`${analysisPath(link)} got ${status}`);
    const further = /name="depth" value="(\d)"/.exec(text)?.[1];
    if (!further) return { ms: performance.now() - started, isOpen: /"unknown"/.test(text) };
    depth = further;
  }
}

type Timed = Awaited<ReturnType<typeof analyse>>;

function report(name: string, results: Timed[], target: number): void {
  const times = results.map(({ ms }) => ms);
  const spread = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0)).join(' / ');
  const unknown = results.filter(({ isOpen }) => isOpen).length;
  row(name, results.length, unknown, spread, (percentile(times, 0.95) / target).toFixed(2));
}

/** The game at its end, and then five other positions. Lost ones need no search and would flatter the figures. */
async function measure(links: GameLink[], positions: Timed[]): Promise<Timed[]> {
  const games = [];
  for (const link of links) {
    games.push(await analyse(link));
    const { text } = await send(site.url, analysisPath(link), {
      ...form({ do: 'analyse', stay: '' }),
      agent,
    });
    const winnable = Math.min(text.split('data-known="winnable"').length, link.game.turns.length);
    for (const cursor of new Set([0, 1, 2, 3, 4].map((fifth) => Math.floor((fifth * winnable) / 5)))) {
      const game = goTo(link.game, cursor);
      if (stateOf(game) === 'playing') positions.push(await analyse({ ...link, game }));
    }
  }
  return games;
}

try {
  await analyse(carelessGame(FIRST_DEAL - 1, FREECELL, 20));
  console.log('Times are in ms: median / 95th percentile / longest.\n');
  heading('Analysis', 'Count', 'With an unknown', 'Time', '95th percentile over its target');
  const positions: Timed[] = [];
  report('A careless game', await measure(careless, positions), TARGETS_MS.game);
  report('A long win', await measure(wins, positions), TARGETS_MS.game);
  report('All moves of a position', positions, TARGETS_MS.position);
} finally {
  agent.destroy();
  await site.stop();
}
