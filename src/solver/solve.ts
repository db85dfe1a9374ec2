import { MAX_MOVEMENTS } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { board } from './board.ts';
import { exhaust } from './exhaustive.ts';
import { DEFAULT_BUDGET, DEFAULT_EFFORT, MAX_BUDGET, MAX_EFFORT, TIDYING_EFFORT } from './limits.ts';
import { toMoves } from './line.ts';
import { ALL_STEPS, LIKELY_STEPS } from './list-steps.ts';
import type { SearchResult, Verdict } from './search-result.ts';
import { scheduleFor } from './schedule.ts';
import { useScoring } from './scoring.ts';
import { Shortener } from './shorten.ts';
import { sprint } from './sprint.ts';

export type { Verdict };

export interface SolveOptions {
  /** How many positions to search before the verdict is `unknown`. */
  readonly budget?: number;
  /** Go on to shorten a win. That takes positions on top of the budget: about 90 for each unit of effort. */
  readonly short?: boolean;
  /** How many positions the shortening keeps at each move. Time grows in proportion. */
  readonly effort?: number;
  /** Asked every few milliseconds. Once it says yes, the answer is the best win so far, or `unknown`. */
  readonly shouldStop?: () => boolean;
}

export interface Solution {
  readonly verdict: Verdict;
  /** Every card movement of the win, automatic ones too, and few enough for a game to hold. Empty for the other verdicts. */
  readonly moves: Move[];
  /** The win's length as the board counts it. */
  readonly moveCount: number;
  readonly positions: number;
}

/** A first win of more card movements than this has wandered. Most have about 110. */
const LONGEST_PLAIN_LINE = 250;

export const clamp = (value: number, most: number): number =>
  Math.max(1, Math.min(most, Math.floor(value) || 1));

function decide(rules: Rules, position: Position, budget: number, shouldStop: () => boolean): SearchResult {
  let positions = 0;
  for (const attempt of scheduleFor(rules)) {
    const allowed = Math.min(attempt.positions, budget - positions);
    useScoring(attempt.scoring());
    board.loadBoard(rules, position);
    const outcome =
      attempt.search === 'exhaust'
        ? exhaust(allowed, shouldStop)
        : sprint(allowed, attempt.search === 'dash' ? LIKELY_STEPS : ALL_STEPS);
    positions += outcome.positions;
    if (outcome.verdict !== 'unknown') return { ...outcome, positions };
    if (positions >= budget || shouldStop()) break;
  }
  return { verdict: 'unknown', line: [], positions };
}

/**
 * Decides a position. The same arguments always give the same answer, unless `shouldStop` steps in.
 * A win has been replayed by the engine, and `unwinnable` means that a search ran out of positions.
 */
export function solve(rules: Rules, position: Position, options: SolveOptions = {}): Solution {
  const {
    budget = DEFAULT_BUDGET,
    short = false,
    effort = DEFAULT_EFFORT,
    shouldStop = () => false,
  } = options;
  const allowed = clamp(budget, MAX_BUDGET);
  const outcome = decide(rules, position, allowed, shouldStop);
  let { positions } = outcome;
  let line: readonly number[] = outcome.line;
  if (outcome.verdict !== 'winnable') return { verdict: outcome.verdict, moves: [], moveCount: 0, positions };

  if (short || line.length > LONGEST_PLAIN_LINE) {
    const shortener = new Shortener(rules, position, line, shouldStop);
    if (line.length > LONGEST_PLAIN_LINE) shortener.straighten(allowed);
    if (short) shortener.shorten(clamp(effort, MAX_EFFORT));
    else if (shortener.line.length > LONGEST_PLAIN_LINE) shortener.shorten(TIDYING_EFFORT);
    line = shortener.line;
    positions += shortener.positions;
    if (line.length > MAX_MOVEMENTS) return { verdict: 'unknown', moves: [], moveCount: 0, positions };
  }

  const moves = toMoves(rules, position, line);
  const replayed = replayLine(rules, position, moves);
  if (!replayed.ok || !replayed.value.won) throw new Error('The engine refused a line that the solver found');
  return { verdict: 'winnable', moves, moveCount: replayed.value.moveCount, positions };
}
