import type { Game } from '../../engine/game.ts';
import { askCoach } from '../coach/index.ts';
import type { AdviceVisit } from '../records/index.ts';
import type { TaskHint } from './hint.ts';

/** The coach keeps to one line, so its hints end in a win. A task has no deal number, so no game is marked as helped. */
export async function hintToWin(visit: AdviceVisit, game: Game): Promise<TaskHint> {
  const hintVisit = { ...visit, preferences: { autoplay: 'safe' } } as const;
  const { advice } = await askCoach(hintVisit, { deal: null, game }, 'hint');
  if (advice.kind === 'hint') return { kind: 'move', move: advice.plan.move };
  if (advice.kind === 'refused') return advice;
  return { kind: advice.kind === 'verdict' && advice.verdict === 'unwinnable' ? 'unwinnable' : 'unknown' };
}
