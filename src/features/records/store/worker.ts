// The database's own thread. `node:sqlite` blocks, and building queries is work that moves need not wait for.
import type { DatabaseLocation } from '../../../platform/config.ts';
import {
  freezeEntry,
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  removeChallenge,
  removeEntry,
} from './challenges.ts';
import { markCoached } from './coached.ts';
import { challengesAt, challengesOf, readChallenge } from './entries.ts';
import { gamesInHand } from './games.ts';
import { countLoaded, loadGames } from './load.ts';
import { openStore } from './migrations.ts';
import { deletePlayer, joinRecord, ownerOf, prunePlayers } from './players.ts';
import { readPuzzles, savePuzzles } from './puzzles.ts';
import { readDailyHistory, readDay, readGames, readRecord, readStanding } from './read.ts';
import { saveReports } from './save.ts';
import type { Db } from './schema.ts';
import { checkReading, checkWriting, shareKey } from './settings.ts';
import { readTotals } from './totals.ts';

/** A code that was joined to another record reads that one. */
const ofOwner =
  <Values extends unknown[], Answer>(read: (db: Db, player: string, ...values: Values) => Promise<Answer>) =>
  async (db: Db, id: string, ...values: Values): Promise<Answer> =>
    read(db, await ownerOf(db, id), ...values);

const OPERATIONS = {
  challengesAt: ofOwner(challengesAt),
  challengesOf: ofOwner(challengesOf),
  checkReading,
  checkWriting,
  countLoaded,
  deletePlayer,
  freezeEntry,
  gamesInHand: ofOwner(gamesInHand),
  giveUpChallenge,
  joinChallenge,
  joinRecord,
  loadGames,
  makeChallenge,
  markCoached,
  prunePlayers,
  readChallenge: ofOwner(readChallenge),
  readDailyHistory: ofOwner(readDailyHistory),
  readDay: ofOwner(readDay),
  readGames: ofOwner(readGames),
  readPuzzles: ofOwner(readPuzzles),
  readRecord: ofOwner(readRecord),
  readStanding: ofOwner(readStanding),
  readTotals: ofOwner(readTotals),
  removeChallenge,
  removeEntry,
  savePuzzles,
  saveReports,
  shareKey,
};

export type Operations = typeof OPERATIONS;

export interface Task {
  readonly location: DatabaseLocation;
  readonly operation: keyof Operations;
  readonly values: readonly unknown[];
}

let opening: Promise<Db> | undefined;

/** Answers once this module has loaded. */
export function start(): void {}

export async function close(): Promise<void> {
  const closing = opening;
  opening = undefined;
  await closing?.then((db) => db.destroy()).catch(() => {});
}

export default async function run({ location, operation, values }: Task): Promise<unknown> {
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
