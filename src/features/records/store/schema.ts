import type { Kysely } from 'kysely';
import type { GameName } from '../../../engine/rules.ts';
import type { GameResult, Help, Opening } from '../attempt.ts';

/** An attempt as it is stored. Times are in milliseconds. */
export interface StoredGame extends Opening {
  readonly id: string;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly result: GameResult;
  readonly help: Help;
  readonly moves: string;
  readonly moveCount: number;
  /** As it stood when the game ended. */
  readonly par: number | null;
  /** Set for a daily deal that was played on its day. */
  readonly day: number | null;
}

/** A player's figures under one set of rules, kept up to date so that no page has to count games. */
export interface Totals {
  readonly game: GameName;
  readonly cells: number;
  played: number;
  lost: number;
  won: number;
  wonWithUndo: number;
  wonWithCoach: number;
  streak: number;
  bestStreak: number;
  /** The wins that have a par, and the sum of their moves less their pars. */
  wonWithPar: number;
  overPar: number;
  /** How many of deals 1 to 32,000 are won, and the lowest that is not. */
  classicsWon: number;
  nextClassic: number;
}

/** A player's first win of a day's deal. */
export interface DayWon {
  readonly day: number;
  readonly moveCount: number;
  readonly help: Help;
}

type Owned<Row> = Row & { player: string };

export type Db = Kysely<{
  settings: { name: string; value: string };
  players: { id: string; seenAt: number };
  games: Owned<StoredGame>;
  totals: Owned<Totals>;
  dailyWins: Owned<DayWon>;
}>;
