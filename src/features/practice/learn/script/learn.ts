// The lessons run in the browser, so they need no connection. Only a hint asks the server.
import { undoBurst } from '../../../../formats/actions.ts';
import type { MoveRefusal } from '../../../../ui/explain.ts';
import { byId, celebrate, showOnly } from '../../../board/browser.ts';
import { facts, mountTask } from '../../script/task.ts';
import { FIRST_GAME, guidanceFor, offerFor } from '../lessons.ts';

export function start(): void {
  const board = mountTask({ onMove: () => guide(), onRefusal: guide });

  function guide(refusal?: MoveRefusal): void {
    if (!board) return;
    const { saying, marks, ownMoves } = guidanceFor(board.game, refusal);
    // Any other refusal leaves the sentence, or the hint, that the learner was trying to follow.
    if (refusal && saying !== 'makeRoom') return;
    facts.outcome = FIRST_GAME.judge(board.game);
    board.mark(marks);
    byId('task-hint')?.remove();
    showOnly(byId('task-sentence'), saying);
    showOnly(byId('task-buttons'), offerFor(saying));
    byId('back-to-lesson').setAttribute('value', undoBurst(ownMoves));
    if (saying !== 'won') return;
    byId('real-deal').focus({ preventScroll: true });
    celebrate(board, byId('win'));
  }
}
