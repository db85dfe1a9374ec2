// Runs the site as a process. Nothing here imports the source, so the same code drives a checkout of any release.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder, scratchFolder } from './folders.ts';
import { send } from './http.ts';
import { FIXED_CLOCK } from './today.ts';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** The program and arguments that run `freecell` with `args`, by default from this checkout. */
export const freecellCommand = (args: string[], checkout = join(import.meta.dirname, '../..')) => [
  process.execPath,
  join(checkout, 'src/cli/main.ts'),
  ...args,
];

/** Below the ports that the system hands out, so that no other test's site gets it while its server restarts. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_768);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

/** Starts a server and waits for the address that it prints. It gets none of this shell's own settings. */
export async function startSite(
  settings: NodeJS.ProcessEnv = {},
  [program, ...args] = freecellCommand(['serve']),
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

/** On a busy machine a site starts before its database has answered, and so without the key to the cookies. */
export async function untilRecording({ url }: Site) {
  while ((await send(url, '/play?deal=1')).text.includes('data-record="not-recording"')) await sleep(200);
}
