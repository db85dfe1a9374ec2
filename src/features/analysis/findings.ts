// What is known of a game and of a position, as plain data that passes between threads.
import { isPointless } from '../../engine/best-move.ts';
import {
  type Game,
  moveCount,
  newGame,
  playLine,
  type Turn,
  movementsOf,
  moveCountAt,
  totalMoves,
} from '../../engine/game.ts';
import { applyMove, type LegalMove, legalMoves, type Move } from '../../engine/moves.ts';
import { type Position, positionKey } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { codeLength, movesCode, replayMovesCode } from '../../formats/game-link.ts';
import type { Bounds } from '../../solver/bisect.ts';
import { withoutWaste } from '../../solver/loose-line.ts';
import type { Verdict } from '../../solver/search-result.ts';
import type { DeadEnd } from './dead-end.ts';

/** How hard a request looks: at a glance, as usual, or as hard as the site ever does. */
export type Depth = 0 | 1 | 2;

export interface Unfinished {
  /** The least depth at which there is more to find out. */
  readonly next?: Depth | undefined;
}

/** A winning line in the code of a link, and its length as the board counts it. */
export interface Win {
  readonly code: string;
  readonly length: number;
}

/** Positions are numbered by the cursor. */
export interface GameFindings extends Bounds, Unfinished {
  /** The largest budget that left a position undecided. */
  readonly tried: Readonly<Record<number, number>>;
  /** Wins that leave the game at that position. */
  readonly wins: Readonly<Record<number, Win | undefined>>;
  /** The positions before this one have been searched for a short win. */
  readonly measured: number;
  /** Of the first lost position: what it leads to, or the most positions that were too few to tell. */
  readonly deadEnd?: DeadEnd | number | undefined;
}

export interface Option {
  readonly move: LegalMove;
  readonly verdict: Verdict;
  /** It begins with the move, or with the same move to another cell or empty column. */
  readonly win?: Win | undefined;
  /** The largest budget spent on it. */
  readonly tried: number;
}

export interface PositionFindings extends Unfinished {
  readonly verdict: Verdict;
  readonly win?: Win | undefined;
  readonly options: readonly Option[];
  /** Proved: no win has fewer moves. */
  readonly atLeast?: number | undefined;
}

export const shorter = (one: Win | undefined, other: Win | undefined): Win | undefined =>
  !one || (other && other.length < one.length) ? other : one;

export function winOf(rules: Rules, position: Position, moves: readonly Move[]): Win | undefined {
  const played = playLine(newGame(rules, position), moves, true);
  return played.ok ? { code: movesCode(played.value.turns), length: moveCount(played.value) } : undefined;
}

export const turnsOf = (rules: Rules, position: Position, code: string): readonly Turn[] =>
  replayMovesCode(newGame(rules, position), code).game.turns;

export const movesOf = (rules: Rules, position: Position, code: string): LegalMove[] =>
  movementsOf(turnsOf(rules, position, code));

/** For a win that is shown. One that was pieced together from a game and a search may take a card there and back. */
export const withoutWastedMoves = (rules: Rules, position: Position, win: Win): Win =>
  winOf(
    rules,
    position,
    withoutWaste(rules, { start: position, moves: movesOf(rules, position, win.code) }),
  ) ?? win;

export const verdictAt = ({ lastWin, firstLoss }: Bounds, cursor: number): Verdict =>
  cursor <= lastWin ? 'winnable' : cursor >= firstLoss ? 'unwinnable' : 'unknown';

/** The shortest win known from each winnable position. It may follow the game for a while. */
export function lengthsOf(game: Game, { lastWin, wins }: GameFindings): number[] {
  const lengths = new Array<number>(lastWin + 1);
  for (let cursor = lastWin, total = Infinity; cursor >= 0; cursor--) {
    total = Math.min(total, moveCountAt(game, cursor) + (wins[cursor]?.length ?? Infinity));
    lengths[cursor] = total - moveCountAt(game, cursor);
  }
  return lengths;
}

/** The line behind `lengthsOf`. */
export function winAt(game: Game, { lastWin, wins }: GameFindings, from: number): Win | undefined {
  let [best, length] = [from, Infinity];
  for (let cursor = from; cursor <= lastWin; cursor++) {
    const total = moveCountAt(game, cursor) - moveCountAt(game, from) + (wins[cursor]?.length ?? Infinity);
    if (total < length) [best, length] = [cursor, total];
  }
  const rest = wins[best];
  return rest && { code: movesCode(game.turns.slice(from, best)) + rest.code, length };
}

/** What is left of a won game from its cursor on. */
export const restOf = (game: Game): Win => ({
  code: movesCode(game.turns).slice(codeLength(game, game.cursor)),
  length: totalMoves(game) - moveCount(game),
});

/** The same for two moves that differ only in which free cell or empty column they take. */
export const moveKey = (position: Position, move: LegalMove): string =>
  positionKey(applyMove(position, move));

/** One of each move that changes the game. */
export function distinctMoves(rules: Rules, position: Position): LegalMove[] {
  const moves = new Map<string, LegalMove>();
  for (const move of legalMoves(rules, position)) {
    const key = moveKey(position, move);
    if (!isPointless(position, move) && !moves.has(key)) moves.set(key, move);
  }
  return [...moves.values()];
}
