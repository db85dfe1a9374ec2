// What `--shortest` proves, and how soon. The deals lie beyond the survey, so nothing was tuned or trained on them.
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { findShortest } from '../../../src/solver/shortest/shortest.ts';
import { solve } from '../../../src/solver/solve.ts';
import { positionsAlong } from '../../support/bounds.ts';
import { heading, row } from '../table.ts';

const FIRST_DEAL = 500_001;
const DEALS = Number(process.env.BENCH_DEALS ?? 100);
const ENDING_DEALS = 300;
const LONGEST_ENDING = 15;

const dealsFrom = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => FIRST_DEAL + index);

function withCpuMs<Value extends object>(run: () => Value): Value & { ms: number } {
  const before = process.cpuUsage();
  const value = run();
  const { user, system } = process.cpuUsage(before);
  return { ...value, ms: (user + system) / 1000 };
}

const percentile = (runs: readonly { ms: number }[], share: number): number =>
  runs.map(({ ms }) => ms).sort((one, other) => one - other)[Math.ceil(runs.length * share) - 1] ?? NaN;

export function proofs(): void {
  const runs = dealsFrom(DEALS).map((deal) => {
    const start = dealPosition(deal, FREECELL);
    const short = solve(FREECELL, start, { short: true }).moveCount;
    return { ...withCpuMs(() => findShortest(FREECELL, start)), short };
  });
  heading(`CPU seconds, ${DEALS} deals from ${FIRST_DEAL}`, 'Proved');
  for (const seconds of [1, 3, 10])
    row(seconds, runs.filter(({ shortest, ms }) => shortest && ms <= seconds * 1000).length);
  const open = runs.filter(({ shortest }) => !shortest);
  row('The default budget', DEALS - open.length);
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  console.log(`
CPU seconds a deal: median ${seconds(percentile(runs, 0.5))}, mean ${seconds(runs.reduce((sum, { ms }) => sum + ms, 0) / DEALS)}, longest ${seconds(percentile(runs, 1))}.
The process's peak memory: ${process.resourceUsage().maxRSS >> 10} MB.
Shorter than \`--short\`: ${runs.filter(({ moveCount, short }) => moveCount < short).length}.
Moves between the bound and the win, where they did not meet: ${open.map(({ moveCount, atLeast }) => moveCount - atLeast).join(', ')}.`);
}

/** Positions on a short win, which is where the most is left to prove, and on the solver's first, wandering one. */
export function endings(): void {
  heading(`CPU ms, ${ENDING_DEALS} deals`, 'Positions', 'Median', '95th percentile', 'Longest');
  const wins = dealsFrom(ENDING_DEALS).flatMap((deal) => {
    const start = dealPosition(deal, FREECELL);
    return [true, false].map((short) =>
      positionsAlong(FREECELL, start, solve(FREECELL, start, { short }).moves),
    );
  });
  const runs = wins
    .flatMap((along) =>
      along.filter(({ left }, at) => left <= LONGEST_ENDING && (along[at + 1]?.left ?? left) < left),
    )
    .map(({ position }) => withCpuMs(() => findShortest(FREECELL, position)));
  if (runs.some(({ shortest }) => !shortest)) throw new Error('An ending was not proved');
  const groups = {
    [`1 to ${LONGEST_ENDING} moves left`]: runs,
    [`${LONGEST_ENDING} moves left`]: runs.filter(({ moveCount }) => moveCount === LONGEST_ENDING),
  };
  for (const [name, group] of Object.entries(groups))
    row(name, group.length, ...[0.5, 0.95, 1].map((share) => percentile(group, share).toFixed(1)));
}
