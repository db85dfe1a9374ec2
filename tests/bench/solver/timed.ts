import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../../support/folders.ts';

export interface Timed {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly output: string;
}

/** Times a whole process. Its output goes to a file, so that no reader competes with it for a core. */
export function timed(...command: string[]): Timed {
  const folder = scratchFolder();
  const file = join(folder, 'output');
  try {
    // Node cannot ask for a child's CPU time, and the shell can.
    const script = 'TIMEFORMAT="%R %U %S"; time "$@" >"$0"';
    const env = { ...process.env, LC_ALL: 'C' };
    const { status, stderr } = spawnSync('bash', ['-c', script, file, ...command], { encoding: 'utf8', env });
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
    const [seconds = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-3).map(Number);
    return { seconds, cpuSeconds: user + system, output: readFileSync(file, 'utf8') };
  } finally {
    removeFolder(folder);
  }
}
