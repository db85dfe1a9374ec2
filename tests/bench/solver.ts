// The solver's speed beside fc-solve's, its par, its memory and its proofs, as the tables of docs/figures.md.
//   npm run bench -- solver [speed] [losses] [par] [memory] [endings] [proofs]
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { LongSearch } from './solver/long-search.ts';
import { endings, proofs } from './solver/proofs.ts';
import { type Timed, timed } from './solver/timed.ts';
import { heading, row } from './table.ts';

const DEALS = 32_000;
const NO_CELL_DEALS = 3000;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
const PEER = 'freecell-solver-range-parallel-solve';
const FREECELL = join(import.meta.dirname, '../../src/cli/freecell.js');

const solve = (...args: string[]): Timed => timed(process.execPath, FREECELL, 'solve', ...args);
const median = (values: number[]): number =>
  values.sort((one, other) => one - other)[values.length >> 1] ?? NaN;

function solveAll(deals: number, ...options: string[]): Timed {
  const run = solve(`1..${deals}`, '--json', ...options);
  const decided = run.output.match(/"(un)?winnable"/g)?.length ?? 0;
  if (decided !== deals) throw new Error(`Only ${decided} of ${deals} deals were decided`);
  return run;
}

function peer(deals: number, ...options: string[]): Timed {
  if (spawnSync(PEER, ['1', '1', '1']).error)
    throw new Error(`${PEER} is missing: install freecell-solver-bin`);
  return timed(PEER, '1', `${deals}`, `${deals}`, ...options);
}

/** Prints each program's times beside the first one's, and returns its median seconds and its last output. */
function race(title: string, programs: Readonly<Record<string, () => Timed>>): Timed[] {
  // Fills the compile cache, as any earlier use would have.
  solve('1..2');
  // In turns, so that a slow spell of the machine falls on all alike.
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(programs).map((run) => run()));
  const medians = Object.keys(programs).map((_, index) => {
    const runs = rounds.flatMap((round) => round[index] ?? []);
    return {
      seconds: median(runs.map(({ seconds }) => seconds)),
      cpuSeconds: median(runs.map(({ cpuSeconds }) => cpuSeconds)),
      output: runs.at(-1)?.output ?? '',
    };
  });
  heading(`${title}, median of ${ROUNDS}`, 'Seconds', 'CPU seconds', "Time against fc-solve's");
  medians.forEach(({ seconds, cpuSeconds }, index) => {
    const figures = [seconds, cpuSeconds, seconds / (medians[0]?.seconds ?? NaN)];
    row(Object.keys(programs)[index] ?? '', ...figures.map((value) => value.toFixed(2)));
  });
  return medians;
}

function speed(): void {
  const [, one = NaN, two = NaN] = race(`Deals 1 to ${DEALS}`, {
    'fc-solve, `-l lg`': () => peer(DEALS, '-l', 'lg'),
    '`solve --json`, one thread': () => solveAll(DEALS, '--threads', '1'),
    '`solve --json`, two threads': () => solveAll(DEALS, '--threads', '2'),
  }).map(({ seconds }) => seconds);
  console.log(`\nNone unknown. Two threads are ${(one / two).toFixed(2)} times as fast as one.`);
}

function losses(): void {
  const [theirs, ours] = race(`Deals 1 to ${NO_CELL_DEALS} with no cells`, {
    'fc-solve, with no limit': () => peer(NO_CELL_DEALS, '--freecells-num', '0'),
    '`solve --json`, one thread': () => solveAll(NO_CELL_DEALS, '--cells', '0', '--threads', '1'),
  }).map(({ output }) => [...output.matchAll(/Unsolved Board No\. (\d+)|(\d+), "verdict": "unwinnable"/g)]);
  const deals = (lost: RegExpExecArray[] = []): string => lost.map(([, one, other]) => one ?? other).join();
  if (deals(theirs) !== deals(ours)) throw new Error('The two programs lose different deals');
  console.log(`\nBoth lose the same ${ours?.length} deals.`);
}

function par(): void {
  heading('Deals 1 to 100, one thread', 'Mean moves', 'Seconds a deal');
  for (const options of [[], ['--effort', '10'], ['--effort', '50'], ['--short']]) {
    const { output, seconds } = solve('1..100', '--threads', '1', ...options);
    const lengths = [...output.matchAll(/winnable in (\d+)/g)].map(([, moves]) => Number(moves));
    const mean = lengths.reduce((sum, moves) => sum + moves) / lengths.length;
    row(`\`${['solve', ...options].join(' ')}\``, mean.toFixed(2), (seconds / lengths.length).toFixed(3));
  }
}

function memory(): void {
  heading('Positions, deal 18325 with one cell', 'Bytes a position', 'CPU microseconds a position');
  for (const budget of [1_000_000, 2_000_000]) {
    const { output } = timed(
      process.execPath,
      join(import.meta.dirname, 'solver/long-search.ts'),
      `${budget}`,
    );
    const { positions, bytes, cpuMicroseconds } = JSON.parse(output) as LongSearch;
    row(
      positions.toLocaleString('en'),
      (bytes / positions).toFixed(1),
      (cpuMicroseconds / positions).toFixed(2),
    );
  }
}

const PARTS: Readonly<Record<string, () => void>> = { speed, losses, par, memory, endings, proofs };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}`);
  part();
  console.log();
}
