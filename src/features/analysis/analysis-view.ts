// The board with its status and controls, as the page shows them.
import { type GameState, goTo, lastTurn, moveCount, stateOf, totalMoves } from '../../engine/game.ts';
import { type GameLink, movesCode } from '../../formats/game-link.ts';
import type { SolverRefusal } from '../../platform/solver.ts';
import { isParProved, surveyedPar } from '../../survey/results.ts';
import { explain, type MoveRefusal, type RequestRefusal } from '../../ui/explain.ts';
import { lastMoveMarks, type Mark, sayMove } from '../board/shared.ts';
import { type MistakeKind, mistakeView } from '../coach/shared.ts';
import { type Depth } from './findings.ts';
import { lossIn } from './lesson-view.ts';
import { isOnSideLine, lineOf, sayPlace, type Spot, spotPath, spotValue, valueOfSpot } from './spot.ts';
import type { Study } from './study.ts';

export type Problem =
  | { readonly error: MoveRefusal | RequestRefusal }
  | { readonly refusal: SolverRefusal }
  | { readonly isDamaged: true };

export interface Analysis {
  readonly spot: Spot;
  /** Only after the solver was asked. */
  readonly study?: Study | undefined;
  readonly problem?: Problem | undefined;
  /** The link named no position, and where to open is not known yet. */
  readonly isSeeking?: boolean;
}

/** The game just after the move that lost it, once that is known. */
export function losingMoveIn({
  spot: { link },
  study,
}: Analysis): { link: GameLink; kind: MistakeKind } | undefined {
  const { mistake, cursor = 0 } = (study && lossIn(link.game, study.game)) ?? {};
  return mistake && { link: { ...link, game: goTo(link.game, cursor + 1) }, kind: mistake.kind };
}

function problemOf(t: Messages, { spot, problem }: Analysis): string | undefined {
  if (!problem || 'refusal' in problem) return undefined;
  if ('error' in problem) return explain(t.errors, problem.error);
  const { game } = spot.link;
  const { side } = spot;
  const valid = isOnSideLine(spot) ? moveCount(game) + totalMoves(side) : totalMoves(game);
  return t.board.damaged(valid);
}

function sayVerdict({ analysis }: Messages, state: GameState, study: Study | undefined): string {
  if (state !== 'playing') return analysis.states[state];
  if (!study) return '';
  const { verdict, win, next, atLeast } = study.position;
  const { deal, game } = study.spot.link;
  const isAtStart = game.cursor === 0 && !isOnSideLine(study.spot);
  const least = isAtStart && isParProved(deal, game.rules) ? surveyedPar(deal, game.rules) : atLeast;
  if (win?.length) return analysis.winnableIn(win.length, win.length === least);
  return analysis.verdicts[verdict === 'unknown' && next !== undefined ? 'undecided' : verdict];
}

/** Before the losing move: the cards of its reason. After it: the cards that it cost. Elsewhere, the last move. */
function marksOf(t: Messages, { spot, study }: Analysis): readonly Mark[] {
  const { game } = spot.link;
  const { cursor } = game;
  const { firstLoss, deadEnd } = study?.game ?? {};
  const mistake = study && firstLoss === cursor + 1 && lossIn(game, study.game)?.mistake;
  if (!isOnSideLine(spot) && mistake) return mistakeView(t, mistake).marks;
  if (!isOnSideLine(spot) && firstLoss === cursor && typeof deadEnd === 'object')
    return deadEnd.stuck.map((card) => ({ kind: 'bad', card }));
  return lastMoveMarks(lineOf(spot));
}

/** What is still being searched for, and how to ask for it. */
interface Work {
  readonly depth: Depth;
  readonly value: number;
  readonly max: number;
  readonly text: string;
}

function workOf({ analysis }: Messages, { spot, study }: Analysis): Work | undefined {
  const depths = [study?.game.next, study?.position.next].filter((next) => next !== undefined);
  if (!study || depths.length === 0) return undefined;
  const { game, position } = study;
  const positions = spot.link.game.turns.length + 1;
  const done = Math.min(game.measured, game.lastWin + 1) + positions - game.firstLoss;
  const decided = position.options.filter(({ verdict }) => verdict !== 'unknown').length;
  return {
    depth: Math.max(1, Math.min(...depths)) as Depth,
    value: done + decided,
    // One more than their number, so that the bar is not full while other searches remain.
    max: positions + position.options.length + 1,
    text: analysis.soFar(done, positions, decided, position.options.length),
  };
}

export interface BoardView {
  readonly state: GameState;
  readonly path: string;
  /** The spot, as a button's value. */
  readonly here: string;
  readonly isOnSideLine: boolean;
  readonly place: string;
  readonly lastMove: string;
  readonly verdict: string;
  readonly marks: readonly Mark[];
  readonly problem: string | undefined;
  /** Why the solver was not asked. */
  readonly refusal: string | undefined;
  readonly work: Work | undefined;
  /** The spot with the shortest win known ahead of it. */
  readonly watch: string | undefined;
}

export function boardView(t: Messages, analysis: Analysis): BoardView {
  const { spot, study, problem } = analysis;
  const { link, side } = spot;
  const state = stateOf(side);
  const last = lastTurn(lineOf(spot));
  const win = study?.position.win;
  const tried = movesCode(side.turns.slice(0, side.cursor));
  return {
    state,
    path: spotPath(spot),
    here: valueOfSpot(spot),
    isOnSideLine: isOnSideLine(spot),
    place: sayPlace(t, spot),
    lastMove: last ? sayMove(t, last.move) : '',
    verdict: sayVerdict(t, state, study),
    marks: marksOf(t, analysis),
    refusal: problem && 'refusal' in problem ? t.findings.refused(problem.refusal) : undefined,
    problem: problemOf(t, analysis),
    work: workOf(t, analysis),
    watch: win && spotValue(link.game.cursor, tried + win.code, side.cursor),
  };
}
