// The database's own thread. `node:sqlite` blocks, and building queries is work that moves need not wait for.
import { CHALLENGE_OPERATIONS, ENTRIES } from '../features/challenges/store.ts';
import { LOAD_OPERATIONS } from '../features/exports/store.ts';
import { HOME_OPERATIONS } from '../features/home/store.ts';
import { MISTAKES, PUZZLE_OPERATIONS, SOLVED_PUZZLES } from '../features/practice/store.ts';
import type { DatabaseCall } from '../features/records/database.ts';
import { type Db, recordOperations } from '../features/records/store.ts';
import { openStore } from '../features/records/store/open.ts';

export const OPERATIONS: StoreOperations = {
  ...recordOperations([ENTRIES, SOLVED_PUZZLES, MISTAKES]),
  ...CHALLENGE_OPERATIONS,
  ...HOME_OPERATIONS,
  ...LOAD_OPERATIONS,
  ...PUZZLE_OPERATIONS,
};

let opening: Promise<Db> | undefined;

/** Answers once this module has loaded. */
export function start(): void {}

export async function close(): Promise<void> {
  const closing = opening;
  opening = undefined;
  await closing?.then((db) => db.destroy()).catch(() => {});
}

export default async function run({ location, operation, values }: DatabaseCall): Promise<unknown> {
  const db = await (opening ??= openStore(location).catch((error: unknown) => {
    opening = undefined;
    throw error;
  }));
  try {
    return await (OPERATIONS[operation] as (db: Db, ...values: unknown[]) => Promise<unknown>)(db, ...values);
  } catch (error) {
    // The file may be mended or made writable meanwhile. PostgreSQL's pool reconnects by itself.
    if (location.kind === 'sqlite') await close();
    throw error;
  }
}
