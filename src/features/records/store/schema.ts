// The tables, and how a game becomes a row. A column that may be null is so in rows that the first release wrote.
import { type Kysely, sql } from 'kysely';
import type { EntryResult } from '../challenge.ts';
import type { Game, Help, Opening } from '../game.ts';
import type { SolvedPuzzle } from '../solved.ts';
import type { Totals } from '../totals.ts';

export type GameRow = Omit<Game, 'movedAt' | 'isLoaded' | 'lines' | 'sittings'> & {
  readonly movedAt: number | null;
  readonly loaded: 1 | null;
  /** `lines` and `sittings`, as JSON. */
  readonly trail: string | null;
};

/** Of the wins that were timed. */
export interface Times {
  readonly bestMs: number | null;
  readonly medianMs: number | null;
}

export type TotalsRow = Omit<Totals, 'marks'> &
  Times & {
    /** Deflated, in base 64. */
    readonly marks: string | null;
    /** The best streak as the first release counted it, which no new count may lower. */
    readonly releasedBest: number | null;
  };

/** A player's first win of a day's deal. A loaded one counts for their run, and stays out of the chart. */
export interface DayWon {
  readonly day: number;
  readonly moveCount: number;
  readonly help: Help | 'loaded';
}

export interface PlayerRow {
  readonly id: string;
  readonly seenAt: number;
  /** The record follows one that was deleted at this time, and takes no game from before. */
  readonly since: number | null;
  /** JSON: when the coach last spoke about each of a few openings. */
  readonly coached: string | null;
}

/** An id that is no longer a record's own: joined to `successor`, or deleted if there is none. */
interface FormerPlayer {
  /** A hash, so that a deleted id is gone. */
  readonly key: string;
  readonly successor: string | null;
  readonly endedAt: number;
}

export type Outcome = EntryResult & { readonly moves: string | null };

/** While `state` is `playing` the outcome is blank, and is read from the player's games. Flags are 0 or 1. */
export interface EntryRow extends Outcome {
  readonly id: string;
  readonly challenge: string;
  readonly player: string;
  readonly name: string;
  readonly joinedAt: number;
  readonly isMaker: number;
  readonly knewDeal: number;
}

type Owned<Row> = Row & { player: string };

export interface Tables {
  settings: { name: string; value: string };
  players: PlayerRow;
  formerPlayers: FormerPlayer;
  games: Owned<GameRow>;
  totals: Owned<TotalsRow>;
  dailyWins: Owned<DayWon>;
  puzzles: Owned<SolvedPuzzle>;
  challenges: Opening & { id: string };
  entries: EntryRow;
}

export type Db = Kysely<Tables>;

/** The games that a late report may give up, or be given up by. Two indexes hold just these, under the same words. */
export const IN_TURN = sql<boolean>`trail is not null and (loaded is null or result = 'playing')`;

export const givenUpAtOf = (row: Pick<GameRow, 'result' | 'givenUpAt' | 'endedAt'>): number | null =>
  row.givenUpAt ?? (row.result === 'lost' ? row.endedAt : null);

/** The first release kept no time for a move. This lets the longer of two such lines win, and any new move beat both. */
export const guessedMoveTime = (game: Pick<Game, 'result' | 'startedAt' | 'endedAt' | 'moves'>): number =>
  (game.result === 'won' ? game.endedAt : null) ?? game.startedAt + game.moves.length;

export function gameOf(row: GameRow): Game {
  const { id, deal, game, cells, startedAt, endedAt, result, help, moves, moveCount, par, day, playedMs } =
    row;
  return {
    ...{ id, deal, game, cells, startedAt, endedAt, result, help, moves, moveCount, par, day, playedMs },
    ...(JSON.parse(row.trail ?? '{"lines":[],"sittings":[]}') as Pick<Game, 'lines' | 'sittings'>),
    movedAt: row.movedAt ?? guessedMoveTime(row),
    givenUpAt: givenUpAtOf(row),
    isLoaded: row.loaded === 1,
  };
}

export const rowOf = ({ isLoaded, lines, sittings, ...game }: Game): GameRow => ({
  ...game,
  loaded: isLoaded ? 1 : null,
  trail: JSON.stringify({ lines, sittings }),
});
