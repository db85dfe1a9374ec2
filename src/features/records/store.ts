// What runs on the database's thread: the record's own operations, and what other features build theirs on.
import { markCoached } from './store/coached.ts';
import { unfinishedGames } from './store/games.ts';
import { type PlayerTable, deletePlayer, joinRecord, ownerOf, prunePlayers } from './store/players.ts';
import {
  readDailyHistory,
  readDay,
  readGames,
  readRecord,
  readDealHistory,
  readWinsAtPar,
} from './store/read.ts';
import { giveUpAll, saveReports } from './store/save.ts';
import type { Db } from './store/schema.ts';
import { checkReading, checkWriting, shareKey } from './store/settings.ts';
import { readTotals } from './store/totals.ts';

export { gamesOn, giveUpDeal, mergeMany } from './store/games.ts';
export { addPlayer, type PlayerTable, lockRecord } from './store/players.ts';
export { type PlayerRecord, readRecord } from './store/read.ts';
export type { Delivery } from './store/save.ts';
export { type Db, type Owned } from './store/schema.ts';
export { recountAll } from './store/totals.ts';

/** A code that was joined to another record reads that one. */
export const ofOwner =
  <Values extends unknown[], Answer>(read: (db: Db, player: string, ...values: Values) => Promise<Answer>) =>
  async (db: Db, id: string, ...values: Values): Promise<Answer> =>
    read(db, await ownerOf(db, id), ...values);

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- its type is what `StoreOperations` is made of
export const recordOperations = (owned: readonly PlayerTable[]) => ({
  ...{ checkReading, checkWriting, giveUpAll, markCoached, saveReports, shareKey },
  deletePlayer: deletePlayer.bind(undefined, owned),
  joinRecord: joinRecord.bind(undefined, owned),
  prunePlayers: prunePlayers.bind(undefined, owned),
  readDailyHistory: ofOwner(readDailyHistory),
  readDay: ofOwner(readDay),
  readGames: ofOwner(readGames),
  readRecord: ofOwner(readRecord),
  readDealHistory: ofOwner(readDealHistory),
  readTotals: ofOwner(readTotals),
  readWinsAtPar: ofOwner(readWinsAtPar),
  unfinishedGames: ofOwner(unfinishedGames),
});

declare global {
  /** All that `Database.ask` can run. Each feature's `store.ts` adds its own. */
  interface Stores {
    records: ReturnType<typeof recordOperations>;
  }
  /** The operations of them all, as one object. */
  type StoreOperations = {
    [Name in keyof Stores]: (operations: Stores[Name]) => void;
  }[keyof Stores] extends (all: infer All) => void
    ? All
    : never;
}
