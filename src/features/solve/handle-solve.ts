import { ok, type Result } from '../../engine/result.ts';
import type { RulesError } from '../../engine/rules.ts';
import type { FormError } from '../../formats/actions.ts';
import { parseChosen, type ReadOptions } from '../../formats/board-text/read.ts';
import type { BoardError, Layout } from '../../formats/board-text/report.ts';
import type { Chosen } from '../../formats/board-text/setting.ts';
import { boardLink, type GameLink } from '../../formats/game-link.ts';
import { type PostedForm, readFormWithFile, statusOfFormError } from '../../platform/form.ts';
import type { Solved, SolverRefusal } from '../../platform/solver.ts';
import type { Visit } from '../../platform/visit.ts';
import type { Finding } from '../../solver/finding.ts';
import type { Job } from '../../solver/job.ts';
import { type AdviceVisit, advise } from '../records/index.ts';
import { choiceCode, parseChoice } from './choice.ts';
import type { Loss, LossRequest } from './loss-worker.ts';
import type { PastedBoard } from './pasted-board.ts';
import type { SolutionProblem } from './pasted-solution.ts';
import { type Reader, readSentBoard, readSentSolution } from './read-worker.ts';

/** A board takes a fifth of this. Reading a longer text here could keep other visitors waiting. */
const SHORT_TEXT = 1000;

const LOSS_JOB: Job<LossRequest, Loss | undefined> = {
  module: 'features/solve/loss-worker',
  name: 'findLoss',
};

const FIELDS = ['board', 'chosen', 'deal', 'solution', 'game', 'cells'] as const;
const BOARD_ACTIONS: readonly unknown[] = ['solve', 'read', 'rows', 'columns'];

/** The page's fields as they were sent, so that it can show them again. */
export type SolveFields = Readonly<Record<(typeof FIELDS)[number], string>>;

export type SolveProblem =
  | { readonly kind: 'form'; readonly error: FormError }
  | { readonly kind: 'rules'; readonly error: RulesError }
  | { readonly kind: 'board'; readonly error: BoardError }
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
  /** A solution that was read, and wins. */
  readonly watch?: GameLink;
}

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
    const readings = (error.code === 'ambiguous' ? error.readings : []).map(
      ({ position, rules, choice }) => ({
        link: boardLink(position, rules),
        choice: choiceCode(fields.board, { layout: options.layout, cells: options.cells, ...choice }),
      }),
    );
    return { status: 422, fields, sent: 'board', problem: { kind: 'board', error }, readings, displaced };
  }
  const { link } = read.value;
  const answer =
    action === 'solve' || form.has('choose')
      ? await advise(visit, link, (adviser) => adviser.findWin(link, 'solution'))
      : undefined;
  const status = answer && !answer.ok ? answer.error.status : 200;
  return { status, fields, sent: 'board', read: read.value, answer, displaced };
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
    ? { status: 303, fields, sent: 'solution', watch: game.value }
    : { status: 422, fields, sent: 'solution', problem: await withLoss(visit, game.error) };
}

export async function handleSolve(visit: AdviceVisit & Pick<Visit, 'url'>): Promise<SolveReply> {
  const blank = fieldsOf(visit.url.searchParams);
  if (visit.request.method !== 'POST') return { status: 200, fields: blank };
  const posted = await readFormWithFile(visit.request);
  const { fields: form, error } = posted;
  const choice = form.get('choose');
  const fields = { ...fieldsOf(form), ...(choice !== null && { chosen: choice }) };
  const isBoard = !form.has('solution') || choice !== null || BOARD_ACTIONS.includes(form.get('do'));
  const sent = isBoard ? 'board' : 'solution';
  if (error) return { status: statusOfFormError(error), fields, problem: { kind: 'form', error } };

  const chosen = parseChosen(fields.game, fields.cells);
  if (!chosen.ok) return { status: 422, fields, sent, problem: { kind: 'rules', error: chosen.error } };
  return isBoard
    ? answerBoard(visit, posted, fields, chosen.value)
    : answerSolution(visit, fields, { ...chosen.value, ...parseChoice(fields.board, fields.chosen) });
}
