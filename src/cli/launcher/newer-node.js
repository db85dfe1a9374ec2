import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findProgram, LaunchError, run, runStep, say } from './programs.js';
import { unlessStamped } from './stamp.js';

/** Runs this script again on that version of Node or a later one, which its own children then find on PATH. @param {string} oldest */
export async function rerunOnNode(oldest) {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'freecell', `node-${oldest}`);
  await unlessStamped(join(prefix, 'complete'), '', () => installNode(oldest, prefix));
  const node = join(prefix, 'bin', 'node');
  await run(node, process.argv.slice(1), {
    cwd: process.cwd(),
    env: {
      ...process.env,
      FREECELL_RELAUNCHED: '1',
      PATH: `${dirname(node)}${delimiter}${process.env.PATH}`,
    },
  });
}

/**
 * @param {string} oldest
 * @param {string} prefix
 */
async function installNode(oldest, prefix) {
  const needs = `Node ${oldest} or later is needed, and this is Node ${process.versions.node}`;
  const cure = 'Install it from https://nodejs.org and run this again.';
  const micromamba = findProgram('micromamba');
  if (!micromamba) throw new LaunchError(`${needs}. ${cure}`);

  say(`${needs}. Getting Node ${oldest} from conda-forge with micromamba, into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  try {
    await runStep(micromamba, [
      'create',
      '-qy',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      `nodejs>=${oldest},<${Number.parseInt(oldest) + 1}`,
    ]);
  } catch {
    throw new LaunchError(`micromamba could not get Node ${oldest}. ${cure}`);
  }
}
