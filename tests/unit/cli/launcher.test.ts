import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { packageFile } from '../../../src/platform/package-files.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';

const AS_OLD_NODE = [
  '--import',
  'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "24.14.9" })',
];

let root: string;

function write(path: string, content: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content, { mode: 0o755 });
}

/** A stand-in on PATH for a program that the launcher runs. It chatters on stdout, as the real ones do. */
const standIn = (name: string, script: string) =>
  write(`bin/${name}`, `#!/bin/sh\nPATH=/usr/bin:/bin\necho "ran ${name}"\n${script}`);

const lockVersion = (version: string) =>
  write('package-lock.json', JSON.stringify({ packages: { 'node_modules/cards': { version } } }));

function freecell(args: string[], nodeFlags: string[] = []) {
  const env = { PATH: join(root, 'bin'), XDG_CACHE_HOME: join(root, 'cache') };
  const bin = join(root, 'src/cli/freecell.js');
  return promisify(execFile)(process.execPath, [...nodeFlags, bin, ...args], { env }).catch((error) => error);
}

// The real launcher, in a checkout of its own with one dependency and a command that echoes its arguments.
beforeEach(() => {
  root = scratchFolder();
  for (const path of ['src/cli/freecell.js', 'src/cli/launcher']) {
    cpSync(packageFile(path), join(root, path), { recursive: true });
  }
  write('package.json', '{ "type": "module" }');
  write('src/cli/main.ts', 'console.log(...process.argv.slice(2)); if (!process.argv[2]) process.exit(2);');
  write('node_modules/cards/package.json', '{ "version": "1.0.0" }');
  lockVersion('1.0.0');
});

afterEach(() => removeFolder(root));

describe('the launcher', { timeout: 60_000 }, () => {
  test('installs only when node_modules differs from the lockfile, and keeps stdout for the command', async () => {
    standIn('npm', '');
    expect(await freecell(['deal'])).toMatchObject({ stdout: 'deal\n', stderr: '' });
    lockVersion('1.0.10');
    expect(await freecell(['deal'])).toMatchObject({
      stdout: 'deal\n',
      stderr: expect.stringMatching('ran npm'),
    });
    expect(await freecell(['deal'])).toMatchObject({ stdout: 'deal\n', stderr: '' });
  });

  test('builds before serving, and again only when a source has changed', async () => {
    write(
      'node_modules/astro/bin/astro.mjs',
      `(await import('fs')).mkdirSync('dist/server', { recursive: true })`,
    );
    const builds = async () => (await freecell(['serve'])).stderr.includes('building');
    expect([await builds(), await builds()]).toEqual([true, false]);
    write('content/en/rules.mdx', 'Changed');
    expect(await builds()).toBe(true);
  });

  test('on an old Node with no micromamba, says in one line what to install', async () => {
    expect(await freecell(['deal'], AS_OLD_NODE)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(
        `^freecell: Node ${manifest.engines.node.slice(2)} or later is needed.* Install it from .*\n$`,
      ),
    });
  });

  test('on an old Node, gets a new one once for commands started together, and passes on their status', async () => {
    standIn('micromamba', `sleep 1; mkdir -p "$4/bin"; ln -s '${process.execPath}' "$4/bin/node"`);
    const [good, bad] = await Promise.all([freecell(['deal', '1'], AS_OLD_NODE), freecell([], AS_OLD_NODE)]);
    expect([good.stdout, bad.code]).toEqual(['deal 1\n', 2]);
    expect((good.stderr + bad.stderr).match(/from conda-forge/g)).toHaveLength(1);
  });
});
