// Challenges in the database.
import { type Belongings, ofOwner } from '../records/store.ts';
import {
  freezeEntry,
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  removeChallenge,
  removeEntry,
} from './store/challenges.ts';
import {
  challengesAt,
  challengesOf,
  eraseMadeBy,
  readChallenge,
  settleSharedEntries,
} from './store/entries.ts';

export const ENTRIES: Belongings = {
  table: 'entries',
  key: 'challenge',
  beforeJoining: settleSharedEntries,
  beforeErasing: eraseMadeBy,
};

export const CHALLENGE_OPERATIONS = {
  ...{ freezeEntry, giveUpChallenge, joinChallenge, makeChallenge, removeChallenge, removeEntry },
  challengesAt: ofOwner(challengesAt),
  challengesOf: ofOwner(challengesOf),
  readChallenge: ofOwner(readChallenge),
};

type ChallengeOperations = typeof CHALLENGE_OPERATIONS;

declare global {
  interface StoreOperations extends ChallengeOperations {}
}
