import { dealPosition } from '../../engine/deals.ts';
import type { Move } from '../../engine/moves.ts';
import { FREECELL } from '../../engine/rules.ts';
import { type Line, LINE_BREAK } from '../../formats/board-text/lines.ts';
import type { BoardError } from '../../formats/board-text/report.ts';
import { writeBoard } from '../../formats/board-text/write.ts';
import { type GameLink, playPath } from '../../formats/game-link.ts';
import { writeNotation } from '../../formats/notation.ts';
import { analysisPath, dealPath, watchPath, withLineAhead } from '../../formats/paths.ts';
import { MAX_PICTURE_BYTES, type PictureError } from '../../picture/limits.ts';
import type { Finding } from '../../solver/finding.ts';
import { explain } from '../../ui/explain.ts';
import { capitalise } from '../../ui/format.ts';
import { gameTitle } from '../../ui/game-title.ts';
import { freeMovesNote, solutionPath } from '../../ui/link-view.ts';
import type { MoreCells } from '../coach/index.ts';
import { draftOf, editorPath } from './editor/draft.ts';
import type { SolveFields, SolveProblem, SolveReply } from './solve-reply.ts';
import type { PastedBoard } from './pasted-board.ts';
import { describeReading } from './reading.ts';
import { describeLoss, describeMoves, describeText } from './solution-report.ts';

const QUOTED_LINES = 4;
const QUOTED_LENGTH = 120;
const SAMPLE_BOARD = writeBoard(dealPosition(1, FREECELL));

export interface ProblemView {
  readonly kind: SolveProblem['kind'];
  readonly sentence: string;
  readonly lines: readonly Line[];
  /** Where to watch, and to analyse, the moves before a wrong one. */
  readonly legal: { readonly watchPath: string; readonly analysisPath: string } | undefined;
}

/** The lines that a refusal names, since a text box does not number its lines. */
function linesAtFault(text: string, error: BoardError): Line[] {
  const named = 'line' in error ? [error.line] : [];
  if (error.code === 'wrong-cards') named.push(...error.duplicates.flatMap(({ lines }) => lines));
  return text
    .split(LINE_BREAK)
    .map((line, index) => ({ number: index + 1, text: line.slice(0, QUOTED_LENGTH).toWellFormed() }))
    .filter(({ number }) => named.includes(number))
    .slice(0, QUOTED_LINES);
}

function describePictureError({ solve: { picture } }: Messages, error: PictureError): string {
  if (error.code === 'picture-bytes') return picture.tooManyBytes(error.limit / 2 ** 20);
  if (error.code === 'picture-pixels')
    return picture.tooManyPixels(error.width, error.height, error.limit / 1e6);
  return picture.problems[error.code];
}

function sentenceOf(t: Messages, problem: SolveProblem): string {
  if (problem.kind === 'board') return describeReading(t.solve.reading, problem.error);
  if (problem.kind === 'picture') return describePictureError(t, problem.error);
  if (problem.kind === 'refused') return t.findings.refused(problem.error);
  const wording = { ...t, solutions: t.solve.solutions };
  if (problem.kind === 'text') {
    const cause = describeText(wording, problem.error);
    return problem.line ? wording.solutions.onLine(problem.line, cause) : cause;
  }
  if (problem.kind === 'moves') {
    const fault = describeMoves(wording, problem.error);
    return problem.loss ? `${fault} ${describeLoss(wording, problem.loss)}` : fault;
  }
  if (problem.error.code === 'body-too-large')
    return problem.error.limit > MAX_PICTURE_BYTES
      ? t.solve.picture.tooManyBytes(MAX_PICTURE_BYTES / 2 ** 20)
      : t.solve.tooLarge(problem.error.limit / 1024);
  return explain(t.errors, problem.error);
}

/** `board` is the text in the box, to quote from. */
const problemView = (t: Messages, problem: SolveProblem, board?: string): ProblemView => ({
  kind: problem.kind,
  sentence: sentenceOf(t, problem),
  lines: problem.kind === 'board' && board ? linesAtFault(board, problem.error) : [],
  legal:
    problem.kind === 'moves' && problem.legal.game.turns.length > 0
      ? { watchPath: watchPath(problem.legal), analysisPath: analysisPath(problem.legal) }
      : undefined,
});

interface WinView {
  readonly moves: readonly Move[];
  readonly notation: string;
  readonly freeMoves: string | undefined;
  readonly analysisPath: string;
  readonly followPath: string;
}

function winView(t: Messages, link: GameLink, moves: readonly Move[], counted: number): WinView {
  const written = writeNotation(link.game.rules, link.game.start, moves);
  const lined = withLineAhead(link, moves);
  return {
    moves,
    notation: written.join(' '),
    freeMoves: freeMovesNote(t, written.length, counted),
    analysisPath: analysisPath(lined.ok ? lined.value : link),
    followPath: `${solutionPath(link, moves)}&follow=on`,
  };
}

export interface BoardReadView {
  readonly link: GameLink;
  readonly title: string;
  readonly playPath: string;
  readonly refusal: string | undefined;
  readonly finding: Finding | undefined;
  readonly win: WinView | undefined;
  readonly notes: readonly string[];
  readonly recognised: { readonly text: string; readonly path: string } | undefined;
  readonly editorPath: string;
  readonly moreCells: MoreCells | undefined;
}

function boardReadView(
  t: Messages,
  { link, notes }: PastedBoard,
  { answer, origin, moreCells }: SolveReply,
): BoardReadView {
  const deal = link.deal ?? origin;
  const { rules, start } = link.game;
  const { recognised, comesFrom } = t.solve.board;
  const finding = answer?.ok ? answer.value : undefined;
  return {
    link,
    title: capitalise(gameTitle(t, link)),
    playPath: playPath(link),
    refusal: answer && !answer.ok ? t.findings.refused(answer.error) : undefined,
    finding,
    win: finding?.verdict === 'winnable' ? winView(t, link, finding.moves, finding.moveCount) : undefined,
    notes: notes.map((note) => describeReading(t.solve.reading, note)),
    recognised:
      deal === undefined
        ? undefined
        : { text: (link.deal === null ? comesFrom : recognised)(deal), path: dealPath(deal, rules) },
    editorPath: editorPath(draftOf(rules, start)),
    moreCells,
  };
}

export interface SolveView {
  readonly fields: SolveFields;
  readonly read: BoardReadView | undefined;
  readonly readings: readonly {
    readonly link: GameLink;
    readonly title: string;
    readonly choice: string;
    readonly editorPath: string;
  }[];
  /** What was assumed, for a text that has one reading but is not certain. */
  readonly doubts: readonly string[];
  readonly displaced: string | undefined;
  readonly boardForm: { readonly sample: string; readonly problem: ProblemView | undefined };
  readonly solutionForm: { readonly problem: ProblemView | undefined };
}

export function solveView(t: Messages, reply: SolveReply): SolveView {
  const { fields, sent, problem, read, readings = [], displaced } = reply;
  const isSolution = sent === 'solution';
  return {
    fields,
    read: read && boardReadView(t, read, reply),
    readings: readings.map(({ link, choice }) => {
      const { game, cells } = link.game.rules;
      return {
        link,
        choice,
        editorPath: editorPath(draftOf(link.game.rules, link.game.start)),
        title: `${t.names.games[game]}, ${t.names.cells(cells)}`,
      };
    }),
    doubts: (problem?.kind === 'board' && problem.error.code === 'ambiguous'
      ? (problem.error.doubts ?? [])
      : []
    ).map((note) => describeReading(t.solve.reading, note)),
    displaced,
    boardForm: {
      sample: SAMPLE_BOARD,
      problem:
        problem && !isSolution && readings.length === 0 ? problemView(t, problem, fields.board) : undefined,
    },
    solutionForm: { problem: problem && isSolution ? problemView(t, problem) : undefined },
  };
}
