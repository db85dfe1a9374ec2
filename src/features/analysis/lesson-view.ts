// What there is to learn from a game: the move that lost it, or the detours that made it long.
import type { Game, Turn } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { type Mistake, mistakeOf } from '../coach/shared.ts';
import {
  type GameFindings,
  lengthsOf,
  movesOf,
  positionAt,
  type Stretch,
  stretchesOf,
  tidied,
  turnsOf,
  winAt,
} from './findings.ts';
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
  const { code } = tidied(game.rules, positionAt(game, cursor), win);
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

/** The costliest first. Only a game that was not lost is judged by its length, and only once every position is measured. */
export const detoursIn = (game: Game, findings: GameFindings): Stretch[] =>
  findings.lastWin === game.turns.length && findings.measured > findings.lastWin
    ? stretchesOf(game, lengthsOf(game, findings)).sort((one, other) => other.lost - one.lost)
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
