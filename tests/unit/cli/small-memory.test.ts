import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { packageFile } from '../../../src/platform/package-files.ts';
import { scratchFolder } from '../../support/folders.ts';

const folder = scratchFolder(afterAll);

const script = join(folder, 'start.mjs');
writeFileSync(
  script,
  `import { restartWithSmallMemory } from '${pathToFileURL(packageFile('src/cli/small-memory.ts'))}';
  restartWithSmallMemory();
  const { execArgv, argv, env, ppid } = process;
  console.log(JSON.stringify({ flags: execArgv.join(' '), command: argv[2], arenas: env.MALLOC_ARENA_MAX, ppid }));`,
);
const start = (env) => JSON.parse(execFileSync(process.execPath, [script, 'serve'], { env }));

test('the same process starts over with small heaps', () => {
  const flags = expect.stringContaining('--max-semi-space-size=8');
  expect(start({})).toEqual({ flags, command: 'serve', arenas: '2', ppid: process.pid });
}, 60_000);

test("the operator's own settings stand", () => {
  const { flags, arenas } = start({ NODE_OPTIONS: '--max-semi-space-size=32', MALLOC_ARENA_MAX: '8' });
  expect([flags.includes('semi-space'), arenas]).toEqual([false, '8']);
}, 60_000);
