// A board that comes as a text, as a picture, or from the editor.
import { buriedCards, dealStartingWith } from '../../engine/recognise.ts';
import { ok } from '../../engine/result.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import type { ReadOptions } from '../../formats/board-text/read.ts';
import type { Layout } from '../../formats/board-text/report.ts';
import type { ChosenRules } from '../../formats/board-text/infer-rules.ts';
import { boardLink, dealLink } from '../../formats/game-link.ts';
import { isDealtShape } from '../../formats/board-text/write.ts';
import type { PostedForm } from '../../platform/form.ts';
import type { Job } from '../../solver/job.ts';
import { findMoreCells } from '../coach/index.ts';
import { type AdviceVisit, advise } from '../records/index.ts';
import { choiceCode, parseChoice } from './choice.ts';
import { draftOf, editorPath, positionOfDraft } from './editor/draft.ts';
import { edit, type Editing } from './editor/handle-editor.ts';
import { findDeal } from './find-deal.ts';
import type { PastedBoard } from './pasted-board.ts';
import type { SentPicture } from './picture-worker.ts';
import { readSentBoard } from './read-worker.ts';
import {
  fieldsOf,
  readOnThreadIfLong,
  refused,
  type SolveFields,
  type SolveReply,
  type SolveVisit,
} from './solve-reply.ts';

const PICTURE_JOB: Job<Uint8Array, SentPicture> = {
  module: 'features/solve/picture-worker',
  name: 'readSentPicture',
};

const rulesOf = ({ game = 'freecell', cells }: ChosenRules): Rules => makeRules(game, cells);

/** A board that is certain, with its verdict if that was asked for. */
async function answerWithBoard(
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
export async function answerPicture(
  visit: AdviceVisit,
  bytes: Uint8Array,
  fields: SolveFields,
  chosen: ChosenRules,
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

export async function answerEditor(
  visit: SolveVisit,
  before: Editing,
  form: URLSearchParams,
): Promise<SolveReply> {
  const fields = fieldsOf(new URLSearchParams());
  const editing = await edit(visit, before, form);
  const { draft, typed, picture } = editing;
  const position = form.get('do') === 'solve' && !typed && positionOfDraft(draft);
  if (position) {
    const deal = dealStartingWith(position, draft.rules);
    const link = deal === null ? boardLink(position, draft.rules) : dealLink(deal, draft.rules);
    return { ...(await answerWithBoard(visit, { link, notes: [] }, true)), fields };
  }
  const fitsAddress = !typed && !picture && !visit.isFromScript;
  return fitsAddress
    ? { status: 303, fields, redirect: editorPath(draft) }
    : { status: typed ? 422 : 200, fields, editing };
}

export async function answerBoard(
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
  const reading = await readOnThreadIfLong(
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
  const presented = await answerWithBoard(visit, read.value, action === 'solve' || form.has('choose'));
  return { ...presented, fields, sent: 'board', displaced };
}
