// What is known of a game and of a position, as plain data that passes between threads.
import { isPointless } from '../../engine/best-move.ts';
import { type Game, goTo, moveCount, newGame, playLine, type Turn } from '../../engine/game.ts';
import { applyMove, type LegalMove, legalMoves, type Move } from '../../engine/moves.ts';
import { type Position, positionKey } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { codeLength, movesCode, replayMovesCode } from '../../formats/game-link.ts';
import type { Bounds } from '../../solver/bisect.ts';
import { withoutWaste } from '../../solver/loose-line.ts';
import type { Verdict } from '../../solver/outcome.ts';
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

export const positionAt = (game: Game, cursor: number): Position =>
  game.turns[cursor - 1]?.after ?? game.start;

export const countAt = (game: Game, cursor: number): number => game.turns[cursor - 1]?.moveCount ?? 0;

export function winOf(rules: Rules, position: Position, moves: readonly Move[]): Win | undefined {
  const played = playLine(newGame(rules, position), moves, true);
  return played.ok ? { code: movesCode(played.value.turns), length: moveCount(played.value) } : undefined;
}

export const turnsOf = (rules: Rules, position: Position, code: string): readonly Turn[] =>
  replayMovesCode(newGame(rules, position), code).game.turns;

export const movesOf = (rules: Rules, position: Position, code: string): LegalMove[] =>
  turnsOf(rules, position, code).flatMap(({ move, automatic }) => [move, ...automatic]);

/** For a win that is shown. One that was pieced together from a game and a search may take a card there and back. */
export const tidied = (rules: Rules, position: Position, win: Win): Win =>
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
    total = Math.min(total, countAt(game, cursor) + (wins[cursor]?.length ?? Infinity));
    lengths[cursor] = total - countAt(game, cursor);
  }
  return lengths;
}

/** The line behind `lengthsOf`. */
export function winAt(game: Game, { lastWin, wins }: GameFindings, from: number): Win | undefined {
  let [best, length] = [from, Infinity];
  for (let cursor = from; cursor <= lastWin; cursor++) {
    const total = countAt(game, cursor) - countAt(game, from) + (wins[cursor]?.length ?? Infinity);
    if (total < length) [best, length] = [cursor, total];
  }
  const rest = wins[best];
  return rest && { code: movesCode(game.turns.slice(from, best)) + rest.code, length };
}

/** What is left of a won game from its cursor on. */
export const restOf = (game: Game): Win => ({
  code: movesCode(game.turns).slice(codeLength(game, game.cursor)),
  length: moveCount(goTo(game, Infinity)) - moveCount(game),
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

/** The game's turns from one cursor to another, and how many moves they added to the shortest win known. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly lost: number;
}

const LONGEST_STRETCH = 8;
const MOST_STRETCHES = 3;

/** The costliest stretches, in the game's order. Each begins and ends with a move that cost something. */
export function stretchesOf(game: Game, lengths: readonly number[]): Stretch[] {
  const totals = lengths.map((length, cursor) => length + countAt(game, cursor));
  const lostIn = (from: number, to: number): number => (totals[to] ?? 0) - (totals[from] ?? 0);
  const candidates: Stretch[] = [];
  for (let from = 0; from < totals.length - 1; from++) {
    if (lostIn(from, from + 1) <= 0) continue;
    for (
      let to = from + 1;
      to < totals.length && countAt(game, to) - countAt(game, from) <= LONGEST_STRETCH;
      to++
    )
      if (lostIn(to - 1, to) > 0) candidates.push({ from, to, lost: lostIn(from, to) });
  }
  const chosen: Stretch[] = [];
  while (chosen.length < MOST_STRETCHES) {
    let best: Stretch | undefined;
    for (const one of candidates) {
      const isBetter = !best || (one.lost - best.lost || best.to - best.from - (one.to - one.from)) > 0;
      if (isBetter && chosen.every(({ from, to }) => one.to <= from || one.from >= to)) best = one;
    }
    if (!best) break;
    chosen.push(best);
  }
  return chosen.sort((one, other) => one.from - other.from);
}
