import { followGame } from './address.ts';
import { board, byId, liftableAt, table } from './board.ts';
import { celebrate } from './celebrate.ts';
import { startClock } from './clock.ts';
import { listenToForms } from './forms.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { select } from './selection.ts';

// A card may have been picked while the script was still loading.
const picked = table.querySelector(':checked');
if (picked) select(liftableAt(picked));

listenToPointer();
listenToKeyboard();
listenToForms();
followGame();
startClock();

let wasWon = board.dataset.state === 'won';
document.addEventListener('board:answered', () => {
  const isWon = board.dataset.state === 'won';
  if (isWon && !wasWon) {
    byId('win-title')?.focus({ preventScroll: true });
    celebrate();
  }
  wasWon = isWon;
});
