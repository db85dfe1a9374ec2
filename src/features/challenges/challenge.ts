// A challenge is one opening and its maker's recorded win. Each player in it has an entry.
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Help, Opening } from '../records/shared.ts';

export const challengePath = (id: string): string => `/challenge/${id}`;

export const CHALLENGE_LIMITS = {
  /** Characters as a reader counts them. */
  name: 24,
  /** With the maker. */
  players: 50,
  /** By one player. */
  madeAnHour: 20,
} as const;

/**
 * An entry's result comes from its player's best win: one without help before any with, and then the shortest.
 * With no win, it has no moves and no time, and `help` is that of the latest game.
 */
export interface EntryResult {
  readonly state: 'playing' | 'won' | 'gave-up';
  readonly moveCount: number | null;
  readonly playedMs: number | null;
  readonly tries: number;
  readonly help: Help;
}

export interface ChallengeEntry extends EntryResult {
  readonly id: string;
  /** Empty if none was given. */
  readonly name: string;
  readonly isMaker: boolean;
  /** They had won this opening before. */
  readonly knewDeal: boolean;
  /** No later game changes the result. */
  readonly isFrozen: boolean;
  /** A win's, in the code of a link, and only for a reader who may watch. */
  readonly moves?: string;
}

export interface Challenge {
  readonly id: string;
  readonly opening: Opening;
  /** Of the reader, as are `mayWatch` and `own`. */
  readonly isMaker: boolean;
  readonly mayWatch: boolean;
  readonly own?: string;
  /** The maker's, and then in order of joining. */
  readonly entries: readonly ChallengeEntry[];
  /** Each has been won by the player of the entry that it names. */
  readonly rematches: readonly { readonly id: string; readonly deal: number; readonly entry: string }[];
}

/** What a board says of a player's challenges on its deal. */
export interface ChallengesAt {
  /** The latest joined first, each with its maker's moves unless the player is the maker. */
  readonly joined: readonly { readonly id: string; readonly toBeat: number | null }[];
  /** They took this deal as a rematch, and have yet to make its challenge. */
  readonly isRematchDue: boolean;
}

export interface FinishedChallenge {
  readonly id: string;
  readonly opening: Opening;
}

/** Wins without help first, then wins with help, then the rest. */
export const tierOf = ({ state, help }: EntryResult): number =>
  state === 'won' ? Number(help === 'coach') : state === 'playing' ? 2 : 3;

/** One of a player's challenges, with nothing of the others but their number. */
export interface OwnChallenge {
  readonly id: string;
  readonly opening: Opening;
  readonly joinedAt: number;
  readonly players: number;
  readonly entry: ChallengeEntry;
}

/** Control characters, lone surrogates, and marks that override a direction. Joiners stay, as some scripts need them. */
const DROPPED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
/** Room for any emoji, but not for accents piled without end on one letter. */
const UNITS_A_CHARACTER = 16;
const characters = new Intl.Segmenter();

export function readName(typed: string): Result<string, 'name-too-long'> {
  const name = typed.replace(/\s/g, ' ').replace(DROPPED, '').replace(/ +/g, ' ').trim();
  if (INVISIBLE.test(name)) return ok('');
  const fits =
    name.length <= CHALLENGE_LIMITS.name * UNITS_A_CHARACTER &&
    [...characters.segment(name)].length <= CHALLENGE_LIMITS.name;
  return fits ? ok(name.normalize()) : fail('name-too-long');
}
