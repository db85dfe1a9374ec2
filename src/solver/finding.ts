import { type Game, positionOf } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { followLine, type Line } from './follow-line.ts';
import { DEFAULT_EFFORT } from './limits.ts';
import type { Solution } from './solve.ts';

/** What is known about a position, whether from a search, the survey or a line that was kept. */
export type Finding = Pick<Solution, 'verdict' | 'moves' | 'moveCount'>;

export const LOST: Finding = { verdict: 'unwinnable', moves: [], moveCount: 0 };

export function winBy(rules: Rules, position: Position, moves: Move[]): Finding {
  const replayed = replayLine(rules, position, moves);
  if (!replayed.ok || !replayed.value.won) throw new Error('A line that was kept as a win does not win');
  return { verdict: 'winnable', moves, moveCount: replayed.value.moveCount };
}

/** How hard to look, by what the answer is for. An effort of 0 takes the first win found. */
export const SEARCHES = {
  /** Asked after every move, so it must not keep a thread for long. */
  glance: { budget: 200_000, effort: 0 },
  verdict: { budget: 2_000_000, effort: 0 },
  hint: { budget: 2_000_000, effort: 50 },
  solution: { budget: 2_000_000, effort: DEFAULT_EFFORT },
} as const;

export type Purpose = keyof typeof SEARCHES;

export interface Search {
  readonly budget: number;
  readonly effort: number;
}

/** The rest of the line, if the game stands somewhere along it. */
export function winAlong(game: Game, line: Line | undefined): Finding | undefined {
  const position = positionOf(game);
  const moves = line && followLine(game.rules, line, position);
  return moves && winBy(game.rules, position, moves);
}
