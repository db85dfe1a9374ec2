// Where a viewer stands in a line of moves, and where each of the watch page's controls leads.
import {
  type Game,
  type GameState,
  goTo,
  lastTurn,
  moveCount,
  playedMoves,
  type PlayError,
  playLine,
  positionOf,
  stateOf,
  withoutRedo,
} from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { expandMove } from '../../engine/supermove.ts';
import { type GameLink, linkQuery, openingOf, playPath } from '../../formats/game-link.ts';
import { writeNotation } from '../../formats/notation.ts';
import { analysisPath, watchPath } from '../../formats/paths.ts';
import type { SolverRefusal } from '../../platform/solver.ts';
import type { Verdict } from '../../solver/outcome.ts';
import { explain } from '../../ui/explain.ts';
import { capitalise } from '../../ui/format.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { IconName } from '../../ui/icons.ts';
import { freeMovesNote } from '../../ui/link-view.ts';
import type { Mark } from '../board/index.ts';

export interface Frame {
  readonly link: GameLink;
  /** How many single-card steps of the move after the cursor are already made. */
  readonly part: number;
  readonly cardByCard: boolean;
  readonly playing: boolean;
}

/** Why there is nothing to watch. */
export type WatchProblem =
  | { readonly kind: 'verdict'; readonly verdict: 'unwinnable' | 'unknown' }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal }
  | { readonly kind: 'unplayable'; readonly error: PlayError }
  | { readonly kind: 'damaged' };

function stepsAhead(game: Game): LegalMove[] {
  const turn = game.turns[game.cursor];
  return turn ? expandMove(game.rules, positionOf(game), turn.move) : [];
}

const isAtEnd = ({ link: { game } }: Frame): boolean => game.cursor === game.turns.length;

const at = (frame: Frame, cursor: number): Frame => ({
  ...frame,
  link: { deal: frame.link.deal, game: goTo(frame.link.game, cursor) },
  part: 0,
});

export function nextFrame(frame: Frame): Frame {
  const { game } = frame.link;
  const staysInRun = frame.cardByCard && frame.part + 1 < stepsAhead(game).length;
  return staysInRun ? { ...frame, part: frame.part + 1 } : at(frame, game.cursor + 1);
}

function previousFrame(frame: Frame): Frame {
  const { cursor } = frame.link.game;
  if (frame.part > 0) return { ...frame, part: frame.cardByCard ? frame.part - 1 : 0 };
  const before = at(frame, cursor - 1);
  return frame.cardByCard && cursor > 0
    ? { ...before, part: stepsAhead(before.link.game).length - 1 }
    : before;
}

const play = (frame: Frame): Frame => ({ ...frame, playing: !isAtEnd(frame) });

/** `on` is the next frame while playing. Any other control pauses. */
const CONTROLS = new Map<string, (frame: Frame) => Frame>([
  ['first', (frame) => at(frame, 0)],
  ['back', previousFrame],
  ['next', nextFrame],
  ['last', (frame) => at(frame, Infinity)],
  ['play', play],
  ['on', (frame) => play(nextFrame(frame))],
]);

/** The frame that a query names, after the control in its `go`. A value that makes no sense is left out. */
export function readFrame(link: GameLink, query: URLSearchParams): Frame {
  const part = Number(query.get('part'));
  const isPart = Number.isInteger(part) && part > 0 && part < stepsAhead(link.game).length;
  const frame = { link, part: isPart ? part : 0, cardByCard: query.get('cards') === 'on', playing: false };
  return CONTROLS.get(query.get('go') ?? '')?.(frame) ?? frame;
}

/** The query that `readFrame` reads back, without the `?`. */
export const frameQuery = ({ link, part, cardByCard, playing }: Frame): string =>
  [linkQuery(link), part > 0 && `part=${part}`, cardByCard && 'cards=on', playing && 'go=play']
    .filter(Boolean)
    .join('&');

/** The game as far as it is shown, with nothing to redo. */
function shownGame({ link: { game }, part }: Frame): Game {
  const played = playLine(game, stepsAhead(game).slice(0, part), false);
  return played.ok ? played.value : withoutRedo(game);
}

const lengthOf = (game: Game): number => moveCount(goTo(game, Infinity));

function captionOf(t: Messages, { link, part }: Frame, shown: Game, problem?: WatchProblem): string {
  const { watch, verdicts } = t.coach;
  if (problem?.kind === 'verdict') return verdicts[problem.verdict];
  if (problem?.kind === 'refused') return t.findings.refused(problem.refusal);
  if (problem?.kind === 'unplayable') return explain(t.errors, problem.error);
  if (problem?.kind === 'damaged') return t.board.damaged(lengthOf(link.game));
  if (stateOf(shown) === 'won') return watch.allHome;
  const turn = lastTurn(shown);
  if (!turn) return watch.atStart;
  const moved = t.narration.moved(turn.move);
  if (part > 0) return `${watch.partOfRun(part, stepsAhead(link.game).length)} ${moved}`;
  const isFree = turn.moveCount === moveCount(goTo(shown, shown.cursor - 1));
  return isFree ? `${capitalise(moved)} ${t.findings.isFree}` : capitalise(moved);
}

interface Control {
  readonly id: string;
  readonly go: 'first' | 'back' | 'play' | 'pause' | 'next' | 'last';
  readonly icon: IconName;
  readonly isOff: boolean;
}

export interface StageView {
  readonly title: string;
  readonly progress: string;
  readonly shown: Game;
  readonly state: GameState;
  readonly marks: readonly Mark[] | undefined;
  readonly caption: string;
  readonly verdict: Verdict | undefined;
  /** Where to ask for a solution, and for a review, when each would help. */
  readonly solvePath: string | undefined;
  readonly reviewPath: string | undefined;
  readonly takeOverPath: string;
  readonly controls: readonly Control[];
  /** The form's hidden fields. */
  readonly fields: readonly (readonly [name: string, value: string])[];
}

export function stageView(t: Messages, frame: Frame, problem?: WatchProblem): StageView {
  const { link, part, playing } = frame;
  const shown = shownGame(frame);
  const state = stateOf(shown);
  const turn = lastTurn(shown);
  const [atStart, atEnd] = [shown.cursor === 0, isAtEnd(frame)];
  const verdict = problem?.kind === 'verdict' ? problem.verdict : undefined;
  const canSolve = !verdict && state !== 'won' && (atEnd || problem?.kind === 'refused');
  const toggle = playing ? 'pause' : 'play';
  return {
    title: gameTitle(t, link),
    progress: t.coach.watch.progress(moveCount(link.game) + Math.sign(part), lengthOf(link.game)),
    shown,
    state,
    marks: turn && [{ kind: 'hint', card: turn.move.card }],
    caption: captionOf(t, frame, shown, problem),
    verdict,
    solvePath: canSolve ? watchPath(link) : undefined,
    reviewPath: verdict === 'unwinnable' ? playPath(link) : undefined,
    takeOverPath: playPath({ deal: link.deal, game: shown }),
    controls: [
      { id: 'first', go: 'first', icon: 'first', isOff: atStart },
      { id: 'back', go: 'back', icon: 'step-back', isOff: atStart },
      { id: 'toggle', go: toggle, icon: toggle, isOff: atEnd },
      { id: 'next', go: 'next', icon: 'step-forward', isOff: atEnd },
      { id: 'last', go: 'last', icon: 'last', isOff: atEnd },
    ],
    fields: [...new URLSearchParams(frameQuery({ ...frame, cardByCard: false, playing: false }))],
  };
}

export interface WatchPageView {
  readonly title: string;
  readonly canonical: string;
  /** Where a page that is playing goes on to without JavaScript. */
  readonly nextPath: string | undefined;
  readonly notation: string;
  readonly freeMoves: string | undefined;
  readonly analysisPath: string;
}

export function watchPageView(t: Messages, frame: Frame): WatchPageView {
  const { game } = frame.link;
  const written = writeNotation(game.rules, game.start, playedMoves(goTo(game, Infinity)));
  return {
    title: gameTitle(t, frame.link),
    canonical: watchPath(openingOf(frame.link)),
    nextPath: frame.playing ? `/watch?${frameQuery(nextFrame(frame))}` : undefined,
    notation: written.join(' '),
    freeMoves: freeMovesNote(t, written.length, lengthOf(game)),
    analysisPath: analysisPath(frame.link),
  };
}
