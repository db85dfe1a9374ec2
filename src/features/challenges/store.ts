// Challenges in the database.
import { type PlayerTable, ofOwner } from '../records/store.ts';
import {
  freezeEntry,
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  removeChallenge,
  removeEntry,
} from './store/challenges.ts';
import { challengesOf, eraseMadeBy, readChallenge, mergeSharedEntries } from './store/entries.ts';
import { askRematch } from './store/rematches.ts';
import { challengesAt } from './store/summaries.ts';

export type { FinishedChallenge } from './challenge.ts';
export { finishedChallenges } from './store/summaries.ts';

export const ENTRIES: PlayerTable = {
  table: 'entries',
  key: 'challenge',
  beforeJoining: mergeSharedEntries,
  beforeErasing: eraseMadeBy,
};

export const CHALLENGE_OPERATIONS = {
  ...{ freezeEntry, giveUpChallenge, joinChallenge, makeChallenge, removeChallenge, removeEntry },
  askRematch: ofOwner(askRematch),
  challengesAt: ofOwner(challengesAt),
  challengesOf: ofOwner(challengesOf),
  readChallenge: ofOwner(readChallenge),
};

declare global {
  interface Stores {
    challenges: typeof CHALLENGE_OPERATIONS;
  }
}
