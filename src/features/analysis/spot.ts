// A spot is what the analysis board shows: a position of the game, or one along a side line from there.
import { settledKey } from '../../engine/autoplay.ts';
import {
  type Game,
  goTo,
  MAX_MOVEMENTS,
  moveCount,
  newGame,
  play,
  type PlayError,
  playedTurns,
  positionOf,
  totalMoves,
} from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import { positionKey } from '../../engine/position.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { type GameLink, linkQuery, movesCode, replayMovesCode } from '../../formats/game-link.ts';
import { fill } from '../../ui/format.ts';
import { type Steps } from '../board/shared.ts';

export interface Spot {
  readonly link: GameLink;
  /** Starts from the position at the link's cursor. It has no turns while the board shows the game itself. */
  readonly side: Game;
}

export const isOnSideLine = ({ side }: Spot): boolean => side.turns.length > 0;

/** The game or the side line, whichever the board shows. */
export const lineOf = (spot: Spot): Game => (isOnSideLine(spot) ? spot.side : spot.link.game);

export function spotAt({ deal, game }: GameLink, cursor: number, code = '', step = Infinity): Spot {
  const there = goTo(game, cursor);
  const side = replayMovesCode(newGame(game.rules, positionOf(there)), code.slice(0, 2 * MAX_MOVEMENTS)).game;
  return { link: { deal, game: there }, side: goTo(side, step) };
}

/** A button's value: `12`, or `12.1.WaXb` for the first step of a side line from there. */
export const spotValue = (cursor: number, code = '', step = 0): string =>
  code ? `${cursor}.${step}.${code}` : String(cursor);

export const valueOfSpot = ({ link, side }: Spot): string =>
  spotValue(link.game.cursor, movesCode(side.turns), side.cursor);

export function parseSpot(link: GameLink, value: string): Spot | undefined {
  const [, cursor, step, code] = /^(\d{1,4})(?:\.(\d{1,4})\.(\w+))?$/.exec(value) ?? [];
  return cursor === undefined ? undefined : spotAt(link, Number(cursor), code, Number(step ?? 0));
}

export function readSpot(link: GameLink, query: URLSearchParams): Spot {
  const step = /^\d+$/.exec(query.get('step') ?? '')?.[0] ?? Infinity;
  return spotAt(link, link.game.cursor, query.get('try') ?? '', Number(step));
}

/** The query that `readSpot` reads back. */
export function spotQuery({ link, side }: Spot): string {
  const tried = side.turns.length > 0 ? `&try=${movesCode(side.turns)}` : '';
  return linkQuery(link) + tried + (side.cursor < side.turns.length ? `&step=${side.cursor}` : '');
}

/** Before any language prefix. */
export const spotPath = (spot: Spot): string => `/analysis?${spotQuery(spot)}`;

/** Back from a side line's first move is the game again. */
export function stepsFrom(spot: Spot): Steps<string> {
  const from = spot.link.game.cursor;
  const { cursor, turns } = lineOf(spot);
  const code = movesCode(spot.side.turns);
  const go = (to: number): string => {
    const step = Math.min(Math.max(to, 0), turns.length);
    return code && step > 0 ? spotValue(from, code, step) : spotValue(code ? from : step);
  };
  return {
    values: { first: go(0), back: go(cursor - 1), next: go(cursor + 1), last: go(Infinity) },
    isAtStart: cursor === 0 && !code,
    isAtEnd: cursor === turns.length,
  };
}

export function sayPlace({ places }: Pick<Messages, 'places'>, spot: Spot): string {
  const { game } = spot.link;
  const [move, total] = [moveCount(game), totalMoves(game)];
  if (isOnSideLine(spot)) return fill(places.sideLine, { move: move + moveCount(spot.side) });
  return game.cursor === 0 ? places.atStart : fill(places.after, { move, total });
}

/** A move that the line makes next only steps along it. Any other begins or changes the side line. */
export function tryMove(spot: Spot, move: Move): Result<Spot, PlayError> {
  const { link, side } = spot;
  const played = play(side, move, true);
  if (!played.ok) return played;
  const line = lineOf(spot);
  const next = line.turns[line.cursor];
  const isNext =
    next?.move.card === move.card &&
    settledKey(side.rules, next.after) === positionKey(positionOf(played.value));
  if (!isNext) return ok({ link, side: played.value });
  return ok(isOnSideLine(spot) ? { link, side: goTo(side, side.cursor + 1) } : spotAt(link, line.cursor + 1));
}

/** The game as if the side line had been played in it. */
export function joined(spot: Spot): Result<GameLink, PlayError> {
  const { link, side } = spot;
  if (!isOnSideLine(spot)) return ok(link);
  const { rules, start, cursor } = link.game;
  const code = movesCode([...playedTurns(link.game), ...side.turns]);
  const { game, intact } = replayMovesCode(newGame(rules, start), code);
  return intact && code.length <= 2 * MAX_MOVEMENTS
    ? ok({ deal: link.deal, game: goTo(game, cursor + side.cursor) })
    : fail({ code: 'game-too-long', limit: MAX_MOVEMENTS });
}
