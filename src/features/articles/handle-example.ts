import { ARTICLE_PAGES, type PageName } from '../../ui/frame/navigation.ts';
import {
  handleTask,
  hintAlong,
  hintToWin,
  judge,
  type TaskHint,
  type TaskReply,
  type TaskVisit,
} from '../practice/index.ts';
import type { AdviceVisit } from '../records/index.ts';
import { examplePath, type ExampleTask, exampleTask } from './tasks.ts';

export interface ExampleReply extends TaskReply {
  readonly example: ExampleTask;
  /** None for the home page. */
  readonly article: PageName | undefined;
  readonly hint?: TaskHint;
}

/** Nothing, if the address names no task. */
export async function handleExample(visit: TaskVisit & AdviceVisit): Promise<ExampleReply | undefined> {
  const query = visit.url.searchParams;
  const example = exampleTask(query.get('task') ?? '');
  if (!example) return undefined;
  const { name, start, goal, way } = example;
  const article = ARTICLE_PAGES.find((page) => page === query.get('from'));
  const path = examplePath(name, article ?? '');
  // Autoplay could take a card out of its cell before it was seen there.
  const turnsByHand = goal.kind === 'cell' ? goal.within : 0;
  const played = await handleTask(visit, { start, path, turnsByHand, judge: (game) => judge(goal, game) });
  const reply = { ...played, example, article };
  if (!reply.question || reply.outcome !== 'open') return reply;

  const hint = way ? hintAlong(reply.game, way) : await hintToWin(visit, reply.game);
  return { ...reply, hint, status: hint.kind === 'refused' ? hint.refusal.status : 200 };
}
