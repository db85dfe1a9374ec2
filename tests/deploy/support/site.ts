import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../../src/platform/package-files.ts';
import { FIXED_CLOCK } from '../../support/today.ts';

export type Site = Awaited<ReturnType<typeof startSite>>;

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'freecell-'));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a server and waits for the address that it prints. It gets none of this shell's own settings. */
export async function startSite(
  settings: NodeJS.ProcessEnv = {},
  [program, ...args] = [process.execPath, packageFile('src/cli/main.ts'), 'serve'],
) {
  const data = scratchFolder();
  const { PATH, HOME, NODE_COMPILE_CACHE } = process.env;
  const env = { ...FIXED_CLOCK, PATH, HOME, NODE_COMPILE_CACHE, XDG_DATA_HOME: data, PORT: '0', ...settings };
  const child = spawn(program!, args, { env, cwd: data, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([status]) => (removeFolder(data), status as number | null));

  await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`The server ended with status ${await ended}:\n${output.stderr}`);
  return {
    url,
    pid: child.pid!,
    data,
    output,
    /** Resolves to the exit status. */
    stop: (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended),
  };
}
