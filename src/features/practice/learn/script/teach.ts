// The lessons run in the browser, so they need no connection. Only a hint asks the server.
import type { MoveRefusal } from '../../../../ui/explain.ts';
import { all, type BoardWords, celebrate, drawTable, showTemplate } from '../../../board/browser.ts';
import { listenForQuestions } from '../../script/consult.ts';
import { facts, startTask, type TaskBoard } from '../../script/task-board.ts';
import { FIRST_GAME, guidanceFor, offerFor, undoBurst } from '../lessons.ts';

function guide({ t, game }: TaskBoard, refusal?: MoveRefusal): void {
  const { saying, marks, ownMoves } = guidanceFor(game, refusal);
  // Any other refusal leaves the sentence, or the hint, that the learner was trying to follow.
  if (refusal && saying !== 'makeRoom') return;
  facts.outcome = FIRST_GAME.judge(game);
  drawTable(t, game, marks);
  showTemplate('task-sentence', `say-${saying}`);
  showTemplate('task-buttons', `offer-${offerFor(saying)}`);
  for (const button of all('#back-to-lesson')) button.setAttribute('value', undoBurst(ownMoves));
  if (saying !== 'won') return;
  all('#real-deal')[0]?.focus({ preventScroll: true });
  celebrate();
}

export function startTeaching(t: BoardWords): void {
  const board = startTask(t, { played: guide, refused: guide });
  if (board) listenForQuestions(board);
}
