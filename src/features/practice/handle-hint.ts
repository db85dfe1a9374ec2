import type { Game } from '../../engine/game.ts';
import { advise, type AdviceVisit } from '../records/index.ts';
import type { TaskHint } from './hint.ts';

/** The first move of a win. A task has no deal number, so no game is marked as helped. */
export async function hintToWin(visit: AdviceVisit, game: Game): Promise<TaskHint> {
  const link = { deal: null, game };
  const found = await advise(visit, link, (adviser) => adviser.findWin(link, 'hint'));
  if (!found.ok) return { kind: 'refused', refusal: found.error };
  const { verdict, moves } = found.value;
  return moves[0]
    ? { kind: 'move', move: moves[0] }
    : { kind: verdict === 'unwinnable' ? verdict : 'unknown' };
}
