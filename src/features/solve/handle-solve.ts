import { parseChosen } from '../../formats/board-text/read.ts';
import type { ChosenRules } from '../../formats/board-text/infer-rules.ts';
import { watchPath } from '../../formats/paths.ts';
import { isPicture, MAX_PICTURE_BYTES } from '../../picture/limits.ts';
import { readFormWithFile, statusOfFormError } from '../../platform/form.ts';
import { BUSY } from '../../platform/solver.ts';
import type { Job } from '../../solver/job.ts';
import { type AdviceVisit, advise } from '../records/index.ts';
import { readEditing } from './editor/handle-editor.ts';
import { parseChoice } from './choice.ts';
import type { LosingMove, LossRequest } from './loss-worker.ts';
import type { SolutionProblem } from './pasted-solution.ts';
import { readSentSolution } from './read-worker.ts';
import {
  fieldsOf,
  readOnThreadIfLong,
  refused,
  type SolveFields,
  type SolveReply,
  type SolveVisit,
} from './solve-reply.ts';
import { answerBoard, answerEditor, answerPicture } from './handle-board.ts';

const LOSS_JOB: Job<LossRequest, LosingMove | undefined> = {
  module: 'features/solve/loss-worker',
  name: 'findLoss',
};

const BOARD_ACTIONS: readonly unknown[] = ['solve', 'read', 'rows', 'columns'];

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

async function answerSolution(
  visit: AdviceVisit,
  fields: SolveFields,
  chosen: ChosenRules,
): Promise<SolveReply> {
  const length = fields.solution.length + fields.board.length;
  const reading = await readOnThreadIfLong(
    visit,
    ['readSentSolution', readSentSolution],
    { fields, chosen },
    length,
  );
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
