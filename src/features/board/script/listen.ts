import { byId, cardAt, table } from './elements.ts';
import { returnToTable } from './focus.ts';
import { listenToKeyboard } from './keyboard.ts';
import type { LiveBoard } from './live-board.ts';
import { listenToPointer } from './pointer.ts';

/** Hands the board's cards, keys and history controls to the script. */
export function listenToBoard(board: LiveBoard): void {
  // A card may have been picked while the script was still loading.
  const picked = table.querySelector(':checked');
  if (picked) board.hold(cardAt(picked));
  listenToPointer(board);
  listenToKeyboard(board);

  byId('move').addEventListener('submit', (event) => {
    const { name, value: kind = '' } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    if (name === 'burst') {
      // The only burst on a page is a number of undos, and counts turns whatever autoplay is set to.
      board.goBack(kind.split(' ').length);
    } else if (kind === 'undo' || kind === 'redo' || kind === 'restart') board.act({ kind });
    else return;
    event.preventDefault();
  });

  // Following these links would put an entry in the history, and Back would lead to an earlier address of this game.
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('#more, .site-skip');
    if (!link) return;
    event.preventDefault();
    if (link.id !== 'more') return returnToTable();
    byId('options').focus({ preventScroll: true });
    byId('options').scrollIntoView();
  });
}
