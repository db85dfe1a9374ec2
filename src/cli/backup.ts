import { closeSync, existsSync, fsyncSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { Command } from 'commander';
import { readConfig } from '../platform/config.ts';

const LOCK_MS = 30_000;

/** One read transaction, so players go on writing and the copy never starts over. `file` is whole or left as it was. */
function copyDatabase(path: string, file: string): void {
  const partial = `${file}.${process.pid}.partial`;
  // It holds the key that signs cookies.
  const descriptor = openSync(partial, 'wx', 0o600);
  try {
    const database = new DatabaseSync(path, { readOnly: true, timeout: LOCK_MS });
    try {
      database.prepare('vacuum into ?').run(partial);
    } finally {
      database.close();
    }
    fsyncSync(descriptor);
    renameSync(partial, file);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

export const backupCommand = new Command('backup')
  .description('copy the SQLite database that DATABASE_URL names, while the site runs')
  .argument('<file>', 'the copy; an earlier one is replaced once the new one is whole')
  .action((file: string, _options: unknown, command: Command) => {
    const refuse = (problem: string): never => command.error(`error: ${problem}`);
    const config = readConfig(process.env);
    if (!config.ok) return refuse(config.error.join('\nerror: '));
    const { database } = config.value;
    if (database.kind !== 'sqlite')
      return refuse(
        'DATABASE_URL names a PostgreSQL database. Back that up with pg_dump: see docs/deploying.md.',
      );

    const { path } = database;
    if (!existsSync(path))
      return refuse(`There is no database at ${path}. Set DATABASE_URL as the site has it.`);
    const isInUse = (own: string): boolean => existsSync(own) && realpathSync(own) === realpathSync(file);
    if (existsSync(file) && ['', '-wal', '-shm', '.key'].some((ending) => isInUse(path + ending)))
      return refuse(`${file} is part of the database itself. Name another file.`);
    try {
      copyDatabase(path, file);
    } catch (error) {
      refuse(`Cannot copy ${path} to ${file}: ${(error as Error).message}`);
    }
  });
