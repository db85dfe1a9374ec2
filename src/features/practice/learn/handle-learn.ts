import { FREECELL } from '../../../engine/rules.ts';
import { dealLink, playPath } from '../../../formats/game-link.ts';
import { newDeal } from '../../../survey/new-deal.ts';
import type { AdviceVisit } from '../../records/index.ts';
import { hintToWin } from '../handle-hint.ts';
import { handleTask, type TaskReply, type TaskVisit } from '../handle-task.ts';
import { hintAlong, type TaskHint } from '../hint.ts';
import { FIRST_GAME, type Guidance, guidanceFor, WAY } from './lessons.ts';

export interface LearnReply extends TaskReply {
  readonly guidance: Guidance;
  readonly hint?: TaskHint | undefined;
  /** An easy deal to go on with. */
  readonly nextPath: string;
}

export async function handleLearn(visit: TaskVisit & AdviceVisit): Promise<LearnReply> {
  const reply = await handleTask(visit, FIRST_GAME);
  const guidance = guidanceFor(reply.game, reply.refusal);
  const nextPath = playPath(dealLink(newDeal(FREECELL, 'easy'), FREECELL));
  if (!reply.question || reply.outcome !== 'open') return { ...reply, guidance, nextPath };

  // During a lesson, the hint is the lesson's own move.
  const taught = hintAlong(reply.game, WAY);
  const hint = taught.kind === 'move' ? taught : await hintToWin(visit, reply.game);
  return { ...reply, guidance, nextPath, hint, status: hint.kind === 'refused' ? hint.refusal.status : 200 };
}
