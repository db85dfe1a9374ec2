// What only the server draws of the watch page.
import { goTo, playedMoves, type PlayError, totalMoves, endsInWin } from '../../../engine/game.ts';
import { writeNotation } from '../../../formats/notation.ts';
import type { SolverRefusal } from '../../../platform/solver.ts';
import type { Verdict } from '../../../solver/search-result.ts';
import { explain } from '../../../ui/explain.ts';
import { freeMovesNote } from '../../../ui/link-view.ts';
import type { MoreCells } from '../../../survey/more-cells.ts';
import { plansAlong } from '../plan.ts';
import { aimText, reasonText } from '../plan-view.ts';
import { type Frame, frameAfter, frameQuery, frameView, type FrameView } from './frames.ts';

/** Why there is nothing to watch. */
export type WatchProblem =
  | {
      readonly kind: 'verdict';
      readonly verdict: 'unwinnable' | 'unknown';
      readonly moreCells?: MoreCells | undefined;
    }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal }
  | { readonly kind: 'unplayable'; readonly error: PlayError }
  | { readonly kind: 'damaged' };

export interface WatchView extends FrameView {
  readonly verdict: Verdict | undefined;
  /** Where a page that is playing goes on to without JavaScript. */
  readonly nextPath: string | undefined;
  /** The form's hidden fields. */
  readonly fields: readonly (readonly [name: string, value: string])[];
  /** For each move of a win: its goal, and how it serves that. */
  readonly reasons: readonly { readonly aim: string; readonly reason: string }[];
  readonly notation: string;
  readonly freeMoves: string | undefined;
}

/** A longer win has wandered, and its moves have no reasons worth the room on the page. */
const MOST_EXPLAINED = 200;

function sayProblem(t: Messages, { link }: Frame, problem: WatchProblem): string {
  if (problem.kind === 'verdict') return t.coach.verdicts[problem.verdict];
  if (problem.kind === 'refused') return t.findings.refused(problem.refusal);
  return problem.kind === 'unplayable'
    ? explain(t.errors, problem.error)
    : t.board.damaged(totalMoves(link.game));
}

export function watchView(t: Messages, frame: Frame, problem?: WatchProblem): WatchView {
  const { game } = frame.link;
  const view = frameView(t, frame);
  const verdict = problem?.kind === 'verdict' ? problem.verdict : undefined;
  const written = writeNotation(game.rules, game.start, playedMoves(goTo(game, Infinity)));
  const isExplained = !frame.follows && game.turns.length <= MOST_EXPLAINED && endsInWin(game);
  const plans = isExplained ? plansAlong(game).slice(0, -1) : [];
  return {
    ...view,
    reasons: plans.map(({ goal, reason }) => ({
      aim: `${aimText(t, goal)}.`,
      reason: reasonText(t, reason),
    })),
    caption: problem ? sayProblem(t, frame, problem) : view.caption,
    needsSolution: !verdict && (view.needsSolution || problem?.kind === 'refused'),
    verdict,
    nextPath: frame.playing ? `/watch?${frameQuery(frameAfter(frame, 'next'))}` : undefined,
    fields: [...new URLSearchParams(frameQuery({ ...frame, cardByCard: false, playing: false }))],
    notation: written.join(' '),
    freeMoves: freeMovesNote(t, written.length, totalMoves(game)),
  };
}
