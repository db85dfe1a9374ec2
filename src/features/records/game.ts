// A recorded game, and the sittings that it is made of. Moves are in the code of a game link, so one line continues
// another if it starts with it. Times are in milliseconds.
import type { GameName } from '../../engine/rules.ts';

export type GameResult = 'playing' | 'lost' | 'won';

/** From least to most. */
export const HELP_LEVELS = ['none', 'undo', 'coach'] as const;
export type Help = (typeof HELP_LEVELS)[number];

/** A set of rules, as it is stored. */
export interface Variant {
  readonly game: GameName;
  readonly cells: number;
}

/** A deal of one variant. */
export interface Opening extends Variant {
  readonly deal: number;
}

interface Played extends Opening {
  readonly id: string;
  readonly startedAt: number;
  /** Its place in the order that streaks follow. That is its start, or its end if an earlier release stored it. */
  readonly placedAt: number;
  readonly movedAt: number;
  /** A later win leaves this, because it does not mend the streak. */
  readonly givenUpAt: number | null;
  /** Null for a game that was not timed from its start. */
  readonly playedMs: number | null;
  readonly help: Help;
  /** The moves up to where the player stands, or those that won. */
  readonly moves: string;
  readonly moveCount: number;
  /** Other lines of the player's, to which redo, Back or another tab may return. The latest first. */
  readonly lines: readonly string[];
  readonly par: number | null;
  /** Set for a daily deal that was played on its day. */
  readonly day: number | null;
  /** It came from an export. */
  readonly isLoaded: boolean;
}

/** All that one page, or one row of an export, has done to a game. */
export interface Sitting extends Played {
  /** Rises with every step, whatever the connection does to the times. */
  readonly steps: number;
  readonly isWon: boolean;
  /** The game whose moves it took over, if it did not make them all itself. */
  readonly continues?: string | undefined;
}

/** One try at an opening: what its sittings add up to. It has the id of the first. */
export interface RecordedGame extends Played {
  readonly result: GameResult;
  readonly endedAt: number | null;
  /** When another game first won this deal. From then on, this game neither adds to a streak nor ends one. */
  readonly dealWonAt: number | null;
  readonly sittings: readonly Sitting[];
}

/** A sitting as it arrives, before the record has said whose moves it took over. */
export interface Report extends Omit<Sitting, 'placedAt' | 'isLoaded' | 'continues'> {
  /** The line that was there when the sitting took over. Empty if it made every move itself. */
  readonly inherited: string;
  /** Its game was stored once. If that is gone, the report must not bring it back. */
  readonly wasStored: boolean;
}

/** Advice marks games on this many openings, for this long. */
export const KEPT_COACHED = 8;
export const COACHED_MS = 7 * 86_400_000;

export const nameOf = ({ deal, game, cells }: Opening): string => `${deal}_${game}_${cells}`;

export const isSameOpening = (one: Opening, other: Opening): boolean =>
  one.deal === other.deal && one.game === other.game && one.cells === other.cells;

export const mostHelp = (one: Help, other: Help): Help =>
  HELP_LEVELS.indexOf(one) > HELP_LEVELS.indexOf(other) ? one : other;

export const hasLine = ({ moves, lines }: Pick<RecordedGame, 'moves' | 'lines'>, line: string): boolean =>
  [moves, ...lines].some((each) => each.startsWith(line));

/** The game in which these moves were made. One that is still going comes first. */
export function gameWithLine(games: readonly RecordedGame[], line: string): RecordedGame | undefined {
  const found = games.filter((game) => hasLine(game, line));
  return found.find(({ result }) => result === 'playing') ?? found[0];
}

/** A report that only gives up the game to which the sitting of its `id` belongs. */
export const isBareGiveUp = ({ steps, givenUpAt }: Pick<Report, 'steps' | 'givenUpAt'>): boolean =>
  steps === 0 && givenUpAt !== null;

export const beginsGame = (report: Report): boolean =>
  report.inherited === '' &&
  !report.wasStored &&
  !isBareGiveUp(report) &&
  (report.moves !== '' || report.lines.length > 0);

/** The first release kept no time for a move. This lets the longer of two such lines win, and any new move beat both. */
export const guessedMoveTime = (
  game: Pick<RecordedGame, 'result' | 'startedAt' | 'endedAt' | 'moves'>,
): number => (game.result === 'won' ? game.endedAt : null) ?? game.startedAt + game.moves.length;
