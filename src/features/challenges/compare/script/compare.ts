// Steps through one or two games at once.
import { readLink } from '../../../../formats/game-link.ts';
import { fill } from '../../../../ui/format.ts';
import { showAddress } from '../../../../ui/script/request.ts';
import { all, byId, mountBoard, mountStepper, setText, wordsWith } from '../../../board/browser.ts';
import { sideView, stepsFrom } from '../compare-view.ts';

export function start(): void {
  const t = wordsWith<'compare'>();
  const total = Number(byId('steps').dataset.total);
  let move = Number(byId('steps').dataset.move);
  const boards = all('.board').flatMap((root) => {
    const read = readLink(new URLSearchParams(root.dataset.game));
    return read.ok ? [mountBoard(root, sideView(t, read.value.game, move).shown)] : [];
  });

  mountStepper(byId('stepper'), {
    ends: () => stepsFrom(move, total),
    go(step) {
      move = stepsFrom(move, total).values[step];
      setText(byId('progress'), fill(t.narration.progress, { move, total }));
      for (const board of boards) {
        const { shown, marks, caption } = sideView(t, board.game, move);
        setText(board.root.querySelector('.caption'), caption);
        board.show(shown, marks);
      }
      const query = new URLSearchParams(location.search);
      query.set('move', String(move));
      showAddress(query.toString());
    },
  });
}
