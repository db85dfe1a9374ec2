// What there is to learn from a game: the move that lost it, or the detours that made it long.
import { type Game, type Turn, positionAt, moveCountAt } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { type Mistake, mistakeOf } from '../coach/shared.ts';
import { type GameFindings, lengthsOf, movesOf, withoutWastedMoves, turnsOf, winAt } from './findings.ts';
import { spotValue } from './spot.ts';

const SHOWN_MOVES = 5;

/** The best win from a position of the game, with its first few moves to step into. */
export interface Way {
  readonly code: string;
  readonly turns: readonly Turn[];
  readonly moves: readonly { readonly move: LegalMove; readonly go: string }[];
  readonly watch: string;
}

export function wayFrom(game: Game, findings: GameFindings, cursor: number): Way | undefined {
  const win = winAt(game, findings, cursor);
  if (!win) return undefined;
  const { code } = withoutWastedMoves(game.rules, positionAt(game, cursor), win);
  const turns = turnsOf(game.rules, positionAt(game, cursor), code);
  const moves = turns
    .map(({ move }, index) => ({ move, index }))
    .filter(({ index }) => turns[index]?.moveCount !== (turns[index - 1]?.moveCount ?? 0))
    .slice(0, SHOWN_MOVES)
    .map(({ move, index }) => ({ move, go: spotValue(cursor, code, index + 1) }));
  return { code, turns, moves, watch: spotValue(cursor, code, 0) };
}

export interface Loss {
  /** The last position that is proved winnable. */
  readonly cursor: number;
  readonly way: Way;
  /** Once the next position is proved lost. */
  readonly mistake: Mistake | undefined;
}

/** A page asks for it more than once. */
const losses = new WeakMap<GameFindings, Loss | undefined>();

export function lossIn(game: Game, findings: GameFindings): Loss | undefined {
  if (losses.has(findings)) return losses.get(findings);
  const { lastWin: cursor, firstLoss } = findings;
  const [turn, start] = [game.turns[cursor], positionAt(game, cursor)];
  const way = turn && wayFrom(game, findings, cursor);
  const isProved = way && firstLoss === cursor + 1;
  const mistake = isProved
    ? mistakeOf(game.rules, { start, moves: movesOf(game.rules, start, way.code) }, turn.move)
    : undefined;
  losses.set(findings, way && { cursor, way, mistake });
  return losses.get(findings);
}

/** The game's turns from one cursor to another, and how many moves they added to the shortest win known. */
export interface Detour {
  readonly from: number;
  readonly to: number;
  readonly lost: number;
}

const LONGEST_DETOUR = 8;
const MOST_DETOURS = 3;

/** The costliest detours, in the game's order. Each begins and ends with a move that cost something. */
export function costliestDetours(game: Game, lengths: readonly number[]): Detour[] {
  const totals = lengths.map((length, cursor) => length + moveCountAt(game, cursor));
  const lostIn = (from: number, to: number): number => (totals[to] ?? 0) - (totals[from] ?? 0);
  const candidates: Detour[] = [];
  for (let from = 0; from < totals.length - 1; from++) {
    if (lostIn(from, from + 1) <= 0) continue;
    for (
      let to = from + 1;
      to < totals.length && moveCountAt(game, to) - moveCountAt(game, from) <= LONGEST_DETOUR;
      to++
    )
      if (lostIn(to - 1, to) > 0) candidates.push({ from, to, lost: lostIn(from, to) });
  }
  const chosen: Detour[] = [];
  while (chosen.length < MOST_DETOURS) {
    let best: Detour | undefined;
    for (const one of candidates) {
      const isBetter = !best || (one.lost - best.lost || best.to - best.from - (one.to - one.from)) > 0;
      if (isBetter && chosen.every(({ from, to }) => one.to <= from || one.from >= to)) best = one;
    }
    if (!best) break;
    chosen.push(best);
  }
  return chosen.sort((one, other) => one.from - other.from);
}

/** The costliest first. Only a game that was not lost is judged by its length, and only once every position is measured. */
export const detoursIn = (game: Game, findings: GameFindings): Detour[] =>
  findings.lastWin === game.turns.length && findings.measured > findings.lastWin
    ? costliestDetours(game, lengthsOf(game, findings)).sort((one, other) => other.lost - one.lost)
    : [];

/** Where the analysis of a whole game opens. Nothing while that is not known, or if the game is still going well. */
export function lessonAt(game: Game, findings: GameFindings): number | undefined {
  const { lastWin, firstLoss, measured, next } = findings;
  const end = game.turns.length;
  if (isWon(positionAt(game, end)))
    return measured > lastWin ? (detoursIn(game, findings)[0]?.from ?? 0) : undefined;
  return firstLoss <= end && (firstLoss === lastWin + 1 || next === undefined)
    ? Math.max(lastWin, 0)
    : undefined;
}
