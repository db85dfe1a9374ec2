import { buriedCards, dealStartingWith } from '../../engine/recognise.ts';
import { ok, type Result } from '../../engine/result.ts';
import { makeRules, type Rules, type RulesError } from '../../engine/rules.ts';
import type { FormError } from '../../formats/actions.ts';
import { parseChosen, type ReadOptions } from '../../formats/board-text/read.ts';
import type { BoardError, Layout } from '../../formats/board-text/report.ts';
import type { Chosen } from '../../formats/board-text/setting.ts';
import { boardLink, dealLink, type GameLink } from '../../formats/game-link.ts';
import { isDealtShape } from '../../formats/board-text/write.ts';
import { watchPath } from '../../formats/paths.ts';
import { isPicture, MAX_PICTURE_BYTES, type PictureError } from '../../picture/limits.ts';
import { type PostedForm, readFormWithFile, statusOfFormError } from '../../platform/form.ts';
import { BUSY, type Solved, type SolverRefusal } from '../../platform/solver.ts';
import type { Visit } from '../../platform/visit.ts';
import type { Finding } from '../../solver/finding.ts';
import type { Job } from '../../solver/job.ts';
import { findMoreCells, type MoreCells } from '../coach/index.ts';
import { type AdviceVisit, advise } from '../records/index.ts';
import { choiceCode, parseChoice } from './choice.ts';
import { draftOf, editorPath, positionOfDraft } from './editor/draft.ts';
import { edit, type Editing, readEditing } from './editor/handle-editor.ts';
import { findDeal } from './find-deal.ts';
import type { Loss, LossRequest } from './loss-worker.ts';
import type { PastedBoard } from './pasted-board.ts';
import type { SolutionProblem } from './pasted-solution.ts';
import type { SentPicture } from './picture-worker.ts';
import { type Reader, readSentBoard, readSentSolution } from './read-worker.ts';

/** A board takes a fifth of this. Reading a longer text here could keep other visitors waiting. */
const SHORT_TEXT = 1000;

const LOSS_JOB: Job<LossRequest, Loss | undefined> = {
  module: 'features/solve/loss-worker',
  name: 'findLoss',
};

const PICTURE_JOB: Job<Uint8Array, SentPicture> = {
  module: 'features/solve/picture-worker',
  name: 'readSentPicture',
};

const FIELDS = ['board', 'chosen', 'deal', 'solution', 'game', 'cells'] as const;
const BOARD_ACTIONS: readonly unknown[] = ['solve', 'read', 'rows', 'columns'];

/** The page's fields as they were sent, so that it can show them again. */
export type SolveFields = Readonly<Record<(typeof FIELDS)[number], string>>;

export type SolveProblem =
  | { readonly kind: 'form'; readonly error: FormError }
  | { readonly kind: 'rules'; readonly error: RulesError }
  | { readonly kind: 'board'; readonly error: BoardError }
  | { readonly kind: 'picture'; readonly error: PictureError }
  | { readonly kind: 'refused'; readonly error: SolverRefusal }
  | SolutionProblem;

export interface SolveReply {
  readonly status: number;
  readonly fields: SolveFields;
  /** Which half of the form was sent. Both come back. */
  readonly sent?: 'board' | 'solution';
  readonly problem?: SolveProblem;
  readonly read?: PastedBoard;
  /** The games that the text may mean, each with the value of the button that chooses it. */
  readonly readings?: readonly { readonly link: GameLink; readonly choice: string }[];
  /** What stood in the box, when a file has taken its place. */
  readonly displaced?: string;
  readonly answer?: Result<Finding, SolverRefusal>;
  /** The deal that a game under way came from. */
  readonly origin?: number | undefined;
  /** For a board that has been lost from its first move. */
  readonly moreCells?: MoreCells | undefined;
  readonly editing?: Editing | undefined;
  /** Before any language prefix. */
  readonly redirect?: string;
}

type SolveVisit = AdviceVisit & Pick<Visit, 'url' | 'isFromScript'>;

const fieldsOf = (source: URLSearchParams): SolveFields =>
  Object.fromEntries(FIELDS.map((name) => [name, source.get(name) ?? ''])) as SolveFields;

async function readInTurn<Input, Output>(
  visit: AdviceVisit,
  [name, reader]: [string, Reader<Input, Output>],
  input: Input,
  length: number,
): Solved<Output> {
  if (length <= SHORT_TEXT) return ok(reader({ input }));
  return visit.solver.run<Input, Output>(visit, { module: 'features/solve/read-worker', name }, input);
}

const refused = (error: SolverRefusal, fields: SolveFields, sent: SolveReply['sent']): SolveReply => ({
  status: error.status,
  fields,
  sent,
  problem: { kind: 'refused', error },
});

const rulesOf = ({ game = 'freecell', cells }: Chosen): Rules => makeRules(game, cells);

/** A board that is certain, with its verdict if that was asked for. */
async function present(
  visit: AdviceVisit,
  read: PastedBoard,
  solves: boolean,
): Promise<Omit<SolveReply, 'fields'>> {
  const { link } = read;
  const { start, rules } = link.game;
  const origin =
    link.deal === null ? await findDeal(visit, buriedCards(start.columns, rules.game)) : undefined;
  if (!solves) return { status: 200, read, origin };
  const found = await advise(visit, link, async (adviser) => {
    const win = await adviser.findWin(link, 'solution');
    if (!win.ok) return win;
    const isLostDeal = win.value.verdict === 'unwinnable' && isDealtShape(start.columns);
    return ok({ ...win.value, moreCells: isLostDeal ? await findMoreCells(adviser, link) : undefined });
  });
  return found.ok
    ? { status: 200, read, origin, answer: found, moreCells: found.value.moreCells }
    : { status: found.error.status, read, origin, answer: found };
}

/** However sure the reader is, the verdict waits until the player has confirmed the board. */
async function answerPicture(
  visit: AdviceVisit,
  bytes: Uint8Array,
  fields: SolveFields,
  chosen: Chosen,
): Promise<SolveReply> {
  const ran = await visit.solver.run(visit, PICTURE_JOB, bytes);
  if (!ran.ok) return refused(ran.error, fields, 'board');
  if (!ran.value.ok) return { status: 422, fields, problem: { kind: 'picture', error: ran.value.error } };
  const { position, doubtful, preview } = ran.value.value;
  return {
    status: 200,
    fields,
    editing: { draft: draftOf(rulesOf(chosen), position, doubtful), picture: preview },
  };
}

async function answerEditor(visit: SolveVisit, before: Editing, form: URLSearchParams): Promise<SolveReply> {
  const fields = fieldsOf(new URLSearchParams());
  const editing = await edit(visit, before, form);
  const { draft, typed, picture } = editing;
  const position = form.get('do') === 'solve' && !typed && positionOfDraft(draft);
  if (position) {
    const deal = dealStartingWith(position, draft.rules);
    const link = deal === null ? boardLink(position, draft.rules) : dealLink(deal, draft.rules);
    return { ...(await present(visit, { link, notes: [] }, true)), fields };
  }
  const fitsAddress = !typed && !picture && !visit.isFromScript;
  return fitsAddress
    ? { status: 303, fields, redirect: editorPath(draft) }
    : { status: typed ? 422 : 200, fields, editing };
}

async function answerBoard(
  visit: AdviceVisit,
  { fields: form, file: bytes }: PostedForm,
  typed: SolveFields,
  chosen: ReadOptions,
): Promise<SolveReply> {
  const action = form.get('do');
  const layout = [action, form.get('layout')].find(
    (name): name is Layout => name === 'rows' || name === 'columns',
  );
  const source = bytes ?? typed.board;
  const options = { layout, ...chosen, ...(!bytes && parseChoice(typed.board, typed.chosen)) };
  const reading = await readInTurn(
    visit,
    ['readSentBoard', readSentBoard],
    { source, options },
    source.length,
  );
  if (!reading.ok) return refused(reading.error, typed, 'board');
  const { text, read } = reading.value;
  const fields = { ...typed, board: text || typed.board };
  const displaced = text && typed.board.trim() && typed.board !== text ? typed.board : undefined;

  if (!read.ok) {
    const { error } = read;
    if (bytes && (error.code === 'not-text' || error.code === 'too-long'))
      return { status: 422, fields, problem: { kind: 'picture', error: { code: 'picture-format' } } };
    const readings = (error.code === 'ambiguous' ? error.readings : []).map(
      ({ position, rules, choice }) => ({
        link: boardLink(position, rules),
        choice: choiceCode(fields.board, { layout: options.layout, cells: options.cells, ...choice }),
      }),
    );
    const editing = error.draft && { draft: draftOf(rulesOf(chosen), error.draft) };
    return {
      status: 422,
      fields,
      sent: 'board',
      problem: { kind: 'board', error },
      readings,
      displaced,
      editing,
    };
  }
  const presented = await present(visit, read.value, action === 'solve' || form.has('choose'));
  return { ...presented, fields, sent: 'board', displaced };
}

/** A legal move may have lost the game before the one that fails. A busy solver only leaves that unsaid. */
async function withLoss(visit: AdviceVisit, problem: SolutionProblem): Promise<SolutionProblem> {
  if (problem.kind !== 'moves' || !['illegal', 'not-a-win'].includes(problem.error.code)) return problem;
  const { legal, positions } = problem;
  if (legal.game.turns.length === 0) return problem;
  const found = await visit.solver.run(visit, LOSS_JOB, { rules: legal.game.rules, positions });
  if (!found.ok || !found.value) return problem;
  await advise(visit, legal, () => found);
  return { ...problem, loss: found.value };
}

async function answerSolution(visit: AdviceVisit, fields: SolveFields, chosen: Chosen): Promise<SolveReply> {
  const length = fields.solution.length + fields.board.length;
  const reading = await readInTurn(visit, ['readSentSolution', readSentSolution], { fields, chosen }, length);
  if (!reading.ok) return refused(reading.error, fields, 'solution');
  const game = reading.value;
  return game.ok
    ? { status: 303, fields, sent: 'solution', redirect: watchPath(game.value) }
    : { status: 422, fields, sent: 'solution', problem: await withLoss(visit, game.error) };
}

async function answer(visit: SolveVisit): Promise<SolveReply> {
  const posted = visit.request.method === 'POST' ? await readFormWithFile(visit.request) : undefined;
  const { fields: form = visit.url.searchParams, error, file } = posted ?? {};
  if (form.has('edit') && !error) {
    const editing = readEditing(form);
    const fields = fieldsOf(form);
    if (!editing.ok) return { status: 422, fields, problem: { kind: 'rules', error: editing.error } };
    return posted
      ? answerEditor(visit, editing.value, form)
      : { status: 200, fields, editing: editing.value };
  }
  if (!posted) return { status: 200, fields: fieldsOf(form) };
  const choice = form.get('choose');
  const fields = { ...fieldsOf(form), ...(choice !== null && { chosen: choice }) };
  const isBoard = !form.has('solution') || choice !== null || BOARD_ACTIONS.includes(form.get('do'));
  const sent = isBoard ? 'board' : 'solution';
  if (error) return { status: statusOfFormError(error), fields, problem: { kind: 'form', error } };

  const chosen = parseChosen(fields.game, fields.cells);
  if (!chosen.ok) return { status: 422, fields, sent, problem: { kind: 'rules', error: chosen.error } };
  if (isBoard && file && isPicture(file)) return answerPicture(visit, file, fields, chosen.value);
  return isBoard
    ? answerBoard(visit, posted, fields, chosen.value)
    : answerSolution(visit, fields, { ...chosen.value, ...parseChoice(fields.board, fields.chosen) });
}

/** A file stays in memory until it has been read, so an instance holds only so much of them at once. */
const MOST_BYTES_HELD = 4 * MAX_PICTURE_BYTES;
let bytesHeld = 0;

export async function handleSolve(visit: SolveVisit): Promise<SolveReply> {
  const { headers } = visit.request;
  const declared = Number(headers.get('content-length')) || MAX_PICTURE_BYTES;
  const bytes = headers.get('content-type')?.startsWith('multipart/')
    ? Math.min(declared, MAX_PICTURE_BYTES)
    : 0;
  if (bytesHeld + bytes > MOST_BYTES_HELD) {
    visit.replyHeaders.set('Retry-After', String(BUSY.retryAfterSeconds));
    return refused(BUSY, fieldsOf(new URLSearchParams()), 'board');
  }
  bytesHeld += bytes;
  return answer(visit).finally(() => (bytesHeld -= bytes));
}
