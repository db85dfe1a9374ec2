// `npm run bench` runs every benchmark, and `npm run bench -- NAME [ARGUMENTS]` runs one.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

const BENCHMARKS = [
  'solver',
  'coach',
  'analysis',
  'mistakes',
  'fairness',
  'board',
  'reader',
  'picture',
  'server',
  'growth',
  'routes',
  'finder',
  'memory',
  'soak',
];

const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !BENCHMARKS.includes(chosen)) {
  console.error(`error: no benchmark is called "${chosen}". Choose from ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of chosen ? [chosen] : BENCHMARKS) {
  console.log(`\n# ${name}\n`);
  const script = join(import.meta.dirname, `${name}.ts`);
  if (spawnSync(process.execPath, [script, ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
