// Spends a whole budget on one hard position, in a process of its own so that the peak memory is this search's.
import { dealPosition } from '../../../src/engine/deals.ts';
import { makeRules } from '../../../src/engine/rules.ts';
import { solve } from '../../../src/solver/solve.ts';

export interface LongSearch {
  readonly positions: number;
  readonly bytes: number;
  readonly cpuMicroseconds: number;
}

const rules = makeRules('freecell', 1);
const position = dealPosition(18325, rules);

// Compiling the solver takes time and memory that no position is to blame for.
solve(rules, position, { budget: 100_000 });
const memory = process.memoryUsage.rss();
const cpu = process.cpuUsage();
const { positions } = solve(rules, position, { budget: Number(process.argv[2]) });
const { user, system } = process.cpuUsage(cpu);
const bytes = process.resourceUsage().maxRSS * 1024 - memory;
console.log(JSON.stringify({ positions, bytes, cpuMicroseconds: user + system } satisfies LongSearch));
