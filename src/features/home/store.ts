// All that a player's home page shows, as one question to the database.
import { type FinishedChallenge, finishedChallenges } from '../challenges/store.ts';
import { countDue } from '../practice/store.ts';
import { type Db, ofOwner, type PlayerRecord, readRecord } from '../records/store.ts';

const WEEK_MS = 7 * 86_400_000;

export interface Home {
  readonly record: PlayerRecord;
  readonly mistakesDue: number;
  readonly challenges: readonly FinishedChallenge[];
}

const readHome = async (db: Db, player: string, now: number): Promise<Home> => ({
  record: await readRecord(db, player),
  mistakesDue: await countDue(db, player, now),
  challenges: await finishedChallenges(db, player, now - WEEK_MS),
});

export const HOME_OPERATIONS = { readHome: ofOwner(readHome) };

declare global {
  interface Stores {
    home: typeof HOME_OPERATIONS;
  }
}
