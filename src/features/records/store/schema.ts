// The tables of the record itself, and how a game becomes a row. Other features add their tables to `StoredTables`.
import type { Kysely } from 'kysely';
import { without } from '../../../engine/without.ts';
import type { RecordedGame, Help, Sitting } from '../game.ts';
import type { Totals } from '../totals.ts';

export type GameRow = Omit<RecordedGame, 'isLoaded' | 'lines' | 'sittings'> & {
  readonly loaded: 0 | 1;
  /** A `Trail`, as JSON. */
  readonly trail: string;
};

export type TotalsRow = Omit<Totals, 'marks'> & {
  /** Deflated, in base 64. */
  readonly marks: string;
  /** These two are JSON, and let one game be counted without the others. */
  readonly times: string;
  readonly stretches: string;
  /** Migration 005 kept a stored streak that the games up to this place do not add up to. They are not counted again. */
  readonly carriedUntil: number | null;
};

/** A player's first win of a day's deal. A loaded or a late one counts for their daily streak, and stays out of the chart. */
export interface DayWon {
  readonly day: number;
  readonly moveCount: number;
  readonly help: Help | 'loaded' | 'late';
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

export type Owned<Row> = Row & { player: string };

declare global {
  interface StoredTables {
    settings: { name: string; value: string };
    players: PlayerRow;
    formerPlayers: FormerPlayer;
    games: Owned<GameRow>;
    totals: Owned<TotalsRow>;
    dailyWins: Owned<DayWon>;
  }
}

export type Db = Kysely<StoredTables>;

/** A sitting leaves out what it shares with its game. Moves that begin the game's are given as their length. */
interface Trail {
  readonly lines?: readonly string[];
  readonly sittings?: readonly (Partial<Omit<Sitting, 'moves'>> & { readonly moves?: string | number })[];
}

/** The one sitting that would add up to this game. */
const wholeSitting = (game: Omit<RecordedGame, 'sittings' | 'lines'>): Sitting => ({
  ...without(game, 'result', 'endedAt', 'dealWonAt'),
  steps: 0,
  isWon: game.result === 'won',
  lines: [],
});

export function gameOf(stored: Owned<GameRow>): RecordedGame {
  const { trail, loaded, ...row } = without(stored, 'player');
  const { lines = [], sittings: written = [] } = JSON.parse(trail) as Trail;
  const game = { ...row, isLoaded: loaded === 1 };
  const whole = wholeSitting(game);
  const sittings = written.map(({ moves = row.moves, ...own }): Sitting => ({
    ...{ ...whole, isLoaded: false, ...own },
    moves: typeof moves === 'number' ? row.moves.slice(0, moves) : moves,
  }));
  const others = sittings.filter(({ id }) => id !== row.id);
  // A row may name only the sittings that came after its first, or none.
  const rest = game.isLoaded ? 0 : others.reduce((sum, each) => sum + (each.playedMs ?? 0), 0);
  const first = sittings.find(({ id }) => id === row.id) ?? {
    ...whole,
    playedMs: Math.max(0, (row.playedMs ?? 0) - rest),
  };
  return {
    ...game,
    lines,
    sittings: [{ ...first, lines, playedMs: row.playedMs === null ? null : first.playedMs }, ...others],
  };
}

export function rowOf(game: RecordedGame): GameRow {
  const { isLoaded, lines, sittings, ...row } = game;
  const shared: Record<string, unknown> = { ...wholeSitting({ ...row, isLoaded: false }), id: undefined };
  const written = sittings.map((sitting) => {
    const own = Object.entries(without(sitting, 'lines')).filter(([name, value]) => value !== shared[name]);
    const isBehind = sitting.moves !== game.moves && game.moves.startsWith(sitting.moves);
    return { ...Object.fromEntries(own), ...(isBehind && { moves: sitting.moves.length }) };
  });
  return { ...row, loaded: isLoaded ? 1 : 0, trail: JSON.stringify({ lines, sittings: written }) };
}
