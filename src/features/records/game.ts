// A recorded game, and the one way in which it changes. Moves are in the code of a game link, so one line continues
// another if it starts with it. Times are in milliseconds.
import type { GameName } from '../../engine/rules.ts';

export type GameResult = 'playing' | 'lost' | 'won';

/** From least to most. */
export const HELP_LEVELS = ['none', 'undo', 'coach'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export interface Setting {
  readonly game: GameName;
  readonly cells: number;
}

/** A deal under one set of rules. */
export interface Opening extends Setting {
  readonly deal: number;
}

interface Played extends Opening {
  readonly id: string;
  readonly startedAt: number;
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
}

export interface Game extends Played {
  readonly result: GameResult;
  readonly endedAt: number | null;
  /** It came from an export. */
  readonly isLoaded: boolean;
  /** How far each sitting had come, so that none counts twice. The one that moved last comes first. */
  readonly sittings: readonly { readonly id: string; readonly steps: number; readonly playedMs: number }[];
}

/** All that one sitting has done so far. `id` names the sitting, and the first one names the game. */
export interface Report extends Played {
  /** Rises with every step, whatever the connection does to the times. */
  readonly steps: number;
  readonly isWon: boolean;
  /** The line that was there when the sitting took over. Empty if it made every move itself. */
  readonly inherited: string;
  /** Its game was stored once. If that is gone, the report must not bring it back. */
  readonly wasStored: boolean;
}

const KEPT_LINES = 12;
const KEPT_SITTINGS = 16;

/** A report's times are late by as long as it travelled, and a browser gives a request up after 15 seconds. */
export const TRAVEL_MS = 20_000;

/** Advice marks games on this many openings, for this long. */
export const KEPT_COACHED = 8;
export const COACHED_MS = 7 * 86_400_000;

export const nameOf = ({ deal, game, cells }: Opening): string => `${deal}_${game}_${cells}`;

export const isSameOpening = (one: Opening, other: Opening): boolean =>
  one.deal === other.deal && one.game === other.game && one.cells === other.cells;

export const mostHelp = (one: Help, other: Help): Help =>
  HELP_LEVELS.indexOf(one) > HELP_LEVELS.indexOf(other) ? one : other;

export const hasLine = ({ moves, lines }: Pick<Game, 'moves' | 'lines'>, line: string): boolean =>
  [moves, ...lines].some((each) => each.startsWith(line));

/** The game in which these moves were made. One that is still going comes first. */
export function gameWithLine(games: readonly Game[], line: string): Game | undefined {
  const found = games.filter((game) => hasLine(game, line));
  return found.find(({ result }) => result === 'playing') ?? found[0];
}

/** Leaves out each line that another continues. */
export function withLines(game: Game, added: readonly string[]): Game {
  const all = [...new Set([...added, ...game.lines])];
  const isCovered = (line: string): boolean =>
    game.moves.startsWith(line) || all.some((other) => other !== line && other.startsWith(line));
  return { ...game, lines: all.filter((line) => !isCovered(line)).slice(0, KEPT_LINES) };
}

/** The game once the next of its kind has begun. One that was won by then is left alone. */
export function giveUp(game: Game, at: number): Game {
  if (game.givenUpAt !== null && game.givenUpAt <= at) return game;
  if (game.result !== 'won') return { ...game, result: 'lost', givenUpAt: at, endedAt: at };
  return game.movedAt > at + TRAVEL_MS ? { ...game, givenUpAt: at } : game;
}

/** What a first report is merged into. */
export const beginGame = ({ id, deal, game, cells, startedAt, playedMs, par, day }: Report): Game => ({
  ...{ id, deal, game, cells, startedAt, par, day },
  ...{ movedAt: startedAt, endedAt: null, givenUpAt: null, playedMs: playedMs === null ? null : 0 },
  ...{ result: 'playing', help: 'none', moves: '', moveCount: 0, lines: [], sittings: [], isLoaded: false },
});

function withSitting(game: Game, report: Report, isLatest: boolean): Game {
  const known = game.sittings.find(({ id }) => id === report.id);
  const others = game.sittings.filter((sitting) => sitting !== known);
  const playedMs = Math.max(report.playedMs ?? 0, known?.playedMs ?? 0);
  const sitting = { id: report.id, steps: Math.max(report.steps, known?.steps ?? 0), playedMs };
  const place = isLatest ? 0 : known ? game.sittings.indexOf(known) : 1;
  return {
    ...game,
    help: mostHelp(game.help, report.help),
    playedMs: game.playedMs === null ? null : game.playedMs + playedMs - (known?.playedMs ?? 0),
    sittings: others.toSpliced(place, 0, sitting).slice(0, KEPT_SITTINGS),
  };
}

function moveOn(stored: Game, report: Report): Game {
  const { moves, moveCount, movedAt, par } = report;
  // Another page, such as one that Back led to, has played on from an earlier position.
  const wentBack = stored.sittings[0]?.id !== report.id && !moves.startsWith(stored.moves);
  const help = mostHelp(stored.help, wentBack && movedAt >= stored.movedAt ? 'undo' : 'none');
  const moved = withSitting({ ...stored, help, moves, moveCount, movedAt, par }, report, true);
  if (!report.isWon) return moved;
  const givenUpAt = stored.givenUpAt !== null && stored.givenUpAt < movedAt ? stored.givenUpAt : null;
  return { ...moved, result: 'won', endedAt: movedAt, givenUpAt, day: stored.day ?? report.day };
}

/** The earliest win is final, help takes the greater, and otherwise the later move wins. Merging twice changes nothing. */
export function merge(stored: Game, report: Report): Game {
  const known = stored.sittings.find(({ id }) => id === report.id);
  const isNews = !known || report.steps > known.steps;
  const isLater = isNews && (stored.sittings[0]?.id === report.id || report.movedAt >= stored.movedAt);

  let game = stored;
  if (stored.result !== 'won')
    game = report.isWon || isLater ? moveOn(stored, report) : withSitting(stored, report, false);
  else if (isNews && report.movedAt < stored.movedAt)
    game = report.isWon ? moveOn(stored, report) : withSitting(stored, report, false);
  if (report.givenUpAt !== null) game = giveUp(game, report.givenUpAt);

  // A line to redo is the player's only if what they took over was.
  const offered = hasLine(stored, report.inherited) ? report.lines : [];
  return withLines(game, [...offered, report.moves, stored.moves]);
}
