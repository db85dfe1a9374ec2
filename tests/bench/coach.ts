// Hints and reviews in positions from careless play, over HTTP against the built site, one request at a time.
// `npm run bench -- coach 100` takes 100 positions in place of 1,000.
import { spawnSync } from 'node:child_process';
import { Agent } from 'node:http';
import { isCircling } from '../../src/engine/circling.ts';
import { positionOf, stateOf } from '../../src/engine/game.ts';
import { FREECELL, makeRules, type Rules } from '../../src/engine/rules.ts';
import { writeBoard } from '../../src/formats/board-text/write.ts';
import { type GameLink, playPath } from '../../src/formats/game-link.ts';
import { SEARCHES } from '../../src/solver/finding.ts';
import { followLine } from '../../src/solver/follow-line.ts';
import { solve } from '../../src/solver/solve.ts';
import { form, send } from '../support/http.ts';
import { startSite } from '../support/site.ts';
import { carelessGame } from '../support/careless.ts';
import '../support/templates.ts';
import { heading, row } from './table.ts';

// Only now can Node load a module that reaches a template.
const { planOf } = await import('../../src/features/coach/plan.ts');

const POSITIONS = Number(process.argv[2] ?? 1000);
/** Outside the survey, so that no answer is looked up. */
const FIRST_DEAL = 100_001;
const MOST_TURNS = 20;
const PEER_LIMIT_MS = 2000;

const SETTINGS: [string, Rules, number][] = [
  ['FreeCell', FREECELL, POSITIONS],
  ['FreeCell, 2 cells', makeRules('freecell', 2), POSITIONS / 10],
  ['Baker’s Game', makeRules('bakers'), POSITIONS / 10],
  ['Eight Off', makeRules('eight-off'), POSITIONS / 10],
];

/** A game with no move left would flatter the figures, so those are passed over. */
function carelessGames(rules: Rules, count: number): GameLink[] {
  const links: GameLink[] = [];
  for (let deal = FIRST_DEAL; links.length < count; deal++) {
    const link = carelessGame(deal, rules, 1 + (deal % MOST_TURNS));
    if (stateOf(link.game) === 'playing') links.push(link);
  }
  return links;
}

const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
const spread = (times: number[]): string =>
  [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0)).join(' / ');

const site = await startSite({ SOLVER_RATE_LIMIT: '1000000', SOLVER_THREADS: '1' });
const agent = new Agent({ keepAlive: true });

async function ask(link: GameLink, question: string) {
  const started = performance.now();
  const { status, text } = await send(site.url, playPath(link), { ...form({ do: question }), agent });
  const ms = performance.now() - started;
  if (status !== 200) throw new Error(`${question} on ${playPath(link)} got ${status}`);
  return { ms, verdict: /data-verdict="(\w+)"/.exec(text)?.[1], named: text.includes('data-losing-move') };
}

async function measure(name: string, links: GameLink[]): Promise<number[]> {
  const hints = [];
  const reviews = [];
  for (const link of links) {
    const hint = await ask(link, 'hint');
    hints.push(hint);
    if (hint.verdict !== 'winnable') reviews.push(await ask(link, 'review'));
  }
  const unknown = hints.filter(({ verdict }) => verdict === 'unknown').length;
  const hintTimes = hints.map(({ ms }) => ms);
  row(
    name,
    links.length,
    reviews.length - unknown,
    `${unknown} (${((100 * unknown) / links.length).toFixed(1)}%)`,
    spread(hintTimes),
    spread(reviews.map(({ ms }) => ms)),
    `${reviews.filter(({ named }) => named).length} of ${reviews.length}`,
  );
  return hintTimes;
}

/** fc-solve only decides the position, where a hint also shortens the win and draws the page. */
function comparePeer(links: GameLink[], hintTimes: number[]): void {
  const times = [];
  for (const { game } of links) {
    const started = performance.now();
    const input = writeBoard(positionOf(game));
    const { error } = spawnSync('fc-solve', ['-l', 'lg', '-'], { input, timeout: PEER_LIMIT_MS });
    if (error && !error.message.includes('ETIMEDOUT')) return console.log('\nfc-solve is not installed.');
    times.push(performance.now() - started);
  }
  const ours = hintTimes.slice(0, links.length);
  const ratio = (percentile(ours, 0.95) / percentile(times, 0.95)).toFixed(2);
  console.log(`\nThe first ${links.length} FreeCell positions, ms: a hint ${spread(ours)};`);
  console.log(`fc-solve -l lg, a process each, stopped at ${PEER_LIMIT_MS} ms: ${spread(times)}.`);
  console.log(`At the 95th percentile a hint takes ${ratio} times as long.`);
}

/** What the goal and the reason add to a hint that names only the move. */
function timePlans(links: GameLink[], hintTimes: number[]): void {
  const bare = links.map(({ game }, index) => {
    const start = positionOf(game);
    const { verdict, moves } = solve(game.rules, start, { ...SEARCHES.hint, short: true });
    const started = performance.now();
    if (verdict === 'winnable')
      planOf(game.rules, { start, moves: followLine(game.rules, { start, moves }, start)! }, 'safe');
    return hintTimes[index]! - (performance.now() - started);
  });
  const ratio = percentile(hintTimes.slice(0, links.length), 0.95) / percentile(bare, 0.95);
  console.log(`At the 95th percentile a hint takes ${ratio.toFixed(2)} times as long as without its plan.`);
}

function timeCircling(links: GameLink[]): void {
  const rounds = 20;
  const started = performance.now();
  for (let round = 0; round < rounds; round++)
    for (const { game } of links) isCircling(game.rules, positionOf(game));
  const micros = ((performance.now() - started) * 1000) / (rounds * links.length);
  console.log(`The check for circling, which runs on every move: ${micros.toFixed(0)} µs on average.`);
}

try {
  // The first question starts the solver's thread.
  await ask(carelessGame(FIRST_DEAL - 1, FREECELL, 1), 'hint');
  console.log('Times are in ms: median / 95th percentile / longest.\n');
  heading('Game', 'Positions', 'Lost', 'Unknown', 'Hint', 'Review', 'Move named');
  const results = [];
  for (const [name, rules, count] of SETTINGS) {
    const links = carelessGames(rules, count);
    results.push({ links, hintTimes: await measure(name, links) });
  }
  const { links, hintTimes } = results[0]!;
  comparePeer(links.slice(0, POSITIONS / 5), hintTimes);
  timePlans(links.slice(0, POSITIONS / 5), hintTimes);
  timeCircling(links);
} finally {
  agent.destroy();
  await site.stop();
}
