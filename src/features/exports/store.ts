// Adds the games of an export, a batch to a transaction, and then counts them.
import type { Sitting } from '../records/shared.ts';
import { addPlayer, type Db, lockRecord, mergeMany, recountAll } from '../records/store.ts';

/** How many games were new, or have ended since they were stored. Nothing if there is no record to add them to. */
const loadGames = (
  database: Db,
  id: string,
  batch: string,
  mayAdd: boolean,
  now: number,
): Promise<number | undefined> =>
  database.transaction().execute(async (db) => {
    const player = mayAdd ? await addPlayer(db, id, now, null) : (await lockRecord(db, id, now)).player;
    return player && mergeMany(db, player.id, JSON.parse(batch) as Sitting[]);
  });

/** It counts under every set of rules, so that a second load mends one that was cut short. */
const countLoaded = (database: Db, id: string, now: number): Promise<void> =>
  database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    if (player) await recountAll(db, player.id);
  });

export const LOAD_OPERATIONS = { loadGames, countLoaded };

declare global {
  interface Stores {
    exports: typeof LOAD_OPERATIONS;
  }
}
