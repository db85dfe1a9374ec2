import { settle } from '../../engine/autoplay.ts';
import { isFreeMove } from '../../engine/autoplay.ts';
import { type Game, playedTurns, positionAt } from '../../engine/game.ts';
import { applyMove, checkMove, type LegalMove } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { firstMove, followLine, type Line } from '../../solver/follow-line.ts';
import type { Job } from '../../solver/job.ts';
import type { Verdict } from '../../solver/search-result.ts';
import type { ReviewRequest, ReviewResult } from './review-worker.ts';

export const REVIEW_JOB: Job<ReviewRequest, ReviewResult> = {
  module: 'features/coach/review-worker',
  name: 'findLosingMove',
  isFinal: ({ wasCut }) => !wasCut,
};

/** The last position that is proved winnable, when the game went on from it. */
export interface LastChance {
  /** The move counter there. */
  readonly moveCount: number;
  /** How many turns back it lies. */
  readonly undos: number;
  readonly line: Line;
  readonly played: LegalMove;
  readonly better: LegalMove;
}

export interface Review {
  /** Of the position as it stands. */
  readonly verdict: Verdict;
  /** The earliest move after which the game is proved lost. 0 is the deal itself. */
  readonly lostBy?: number;
  /** The same move, when the game is also proved winnable just before it. */
  readonly losingMove?: number;
  readonly lastChance?: LastChance;
}

/** For each value of the move counter, the last cursor that shows it. Free moves never lose a game. */
function cursorsByMove(game: Game): number[] {
  const cursors = [0];
  playedTurns(game).forEach(({ moveCount }, index) => (cursors[moveCount] = index + 1));
  return cursors;
}

export const positionsByMove = (game: Game): Position[] =>
  cursorsByMove(game).map((cursor) => positionAt(game, cursor));

/** Sending a safe card home teaches nothing, so this is the line's first real move if that can come first. */
export function firstRealMove(rules: Rules, line: Line): LegalMove {
  const { start } = line;
  const real = followLine(rules, line, start)?.[settle(rules, start).moves.length];
  const checked = real && checkMove(rules, start, real);
  const canComeFirst =
    checked?.ok &&
    !isFreeMove(rules, start, checked.value) &&
    followLine(rules, line, applyMove(start, checked.value));
  return canComeFirst ? checked.value : firstMove(rules, line);
}

export function reviewOf(game: Game, { lastWin, firstLoss, line: moves }: ReviewResult): Review {
  const cursors = cursorsByMove(game);
  if (lastWin === cursors.length - 1) return { verdict: 'winnable' };

  const isLost = firstLoss < cursors.length;
  const review: Review = isLost
    ? {
        verdict: 'unwinnable',
        lostBy: firstLoss,
        losingMove: firstLoss === lastWin + 1 ? firstLoss : undefined,
      }
    : { verdict: 'unknown' };
  const cursor = cursors[lastWin];
  const next = cursor === undefined ? undefined : game.turns[cursor];
  if (cursor === undefined || !next) return review;

  const line = { start: positionAt(game, cursor), moves };
  const better = firstRealMove(game.rules, line);
  return {
    ...review,
    lastChance: { moveCount: lastWin, undos: game.cursor - cursor, line, played: next.move, better },
  };
}
