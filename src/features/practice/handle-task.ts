import type { Game } from '../../engine/game.ts';
import { parseAction, type Question } from '../../formats/actions.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import type { Visit } from '../../platform/visit.ts';
import type { Refusal } from '../../ui/explain.ts';
import type { Wording } from '../../ui/locales.ts';
import { applyIntents } from '../board/index.ts';
import type { Outcome } from './goal.ts';
import { autoplayOf, readTaskGame, type Task, taskPath, upToVerdict } from './task.ts';

export interface TaskReply {
  readonly task: Task;
  readonly game: Game;
  readonly outcome: Outcome;
  readonly status: number;
  readonly damaged?: boolean;
  readonly refusal?: Refusal;
  /** The visitor has just played this game, by a form or by the script, and did not only open its address. */
  readonly isPlayed?: boolean;
  /** For the caller to answer. */
  readonly question?: Question;
  /** After a form's move: where to send the browser, with a 303, so that a reload does not make it again. */
  readonly redirect?: string;
}

export type TaskVisit = Pick<Visit, 'request' | 'url'> & Pick<Wording, 'href'>;

/** Plays a request on a task. It reads no cookie and stores nothing, so no game or streak can be touched. */
export async function handleTask({ request, url, href }: TaskVisit, task: Task): Promise<TaskReply> {
  const replyWith = (played: Game, rest: Partial<TaskReply> = {}): TaskReply => {
    const game = upToVerdict(played, task.judge);
    return { task, game, outcome: task.judge(game), status: 200, ...rest };
  };
  const { game, damaged } = readTaskGame(task.start, url.searchParams);
  const opened = replyWith(game, { damaged });
  if (request.method !== 'POST') return opened;

  const form = await readForm(request);
  if (!form.ok) return { ...opened, status: statusOfFormError(form.error), refusal: form.error };
  // The script has made its moves already, and they are in the address.
  if (form.value.has('played')) return { ...opened, isPlayed: true };
  const action = parseAction(form.value);
  if (!action.ok) return { ...opened, status: 422, refusal: action.error };
  if (action.value.kind === 'ask') return { ...opened, question: action.value.question };
  if (action.value.kind !== 'play')
    return { ...opened, status: 422, refusal: { code: 'bad-control', text: action.value.kind } };

  const { game: after, refusal } = applyIntents(opened.game, action.value.intents, {
    autoplay: autoplayOf(opened.game, task.turnsByHand),
    burst: form.value.has('burst'),
  });
  const reply = replyWith(after, { isPlayed: true });
  return refusal
    ? { ...reply, status: 422, refusal }
    : { ...reply, redirect: href(taskPath(task.path, reply.game)) };
}
