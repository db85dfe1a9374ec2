import { execFile, execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { removeFolder, scratchFolder } from './folders.ts';
import { freePort } from './site.ts';

const output = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8' }).trim();

/** A PostgreSQL of the test's own, which it may stop and start. */
export async function startPostgres() {
  const folder = scratchFolder();
  const port = await freePort();
  const programs = output('pg_config', '--bindir');
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 && {
    uid: Number(output('id', '-u', 'postgres')),
    gid: Number(output('id', '-g', 'postgres')),
  };
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', folder, ...args], { ...user, cwd: folder });

  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const stop = () => run('pg_ctl', 'stop', '-m', 'fast');
  await run('initdb', '--username=freecell', '--auth=trust', '--no-sync');
  await start();
  return {
    url: `postgres://freecell:not-for-the-log@127.0.0.1:${port}/postgres`,
    port,
    folder,
    user,
    start,
    stop,
    remove: () => stop().finally(() => removeFolder(folder)),
  };
}
