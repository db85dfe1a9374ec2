// The board plays each gesture at once, and the server hears of the game afterwards.
import { isWon } from '../../../engine/position.ts';
import { linkQuery, readLink } from '../../../formats/game-link.ts';
import {
  all,
  type BoardWords,
  byId,
  listenToBoard,
  LiveBoard,
  setText,
  showTemplate,
  type StatusView,
} from '../../board/browser.ts';
import { keepForOffline } from '../../offline/browser.ts';
import { followGame } from './address.ts';
import { startCourier } from './courier.ts';
import { trouble } from './server.ts';
import { Account } from './sitting.ts';
import { welcomeOnce } from './welcome.ts';

/** What the server said about one position does not hold for the next. */
export function drawEnding(t: BoardWords, { state, moves }: StatusView, ending = 'won'): void {
  byId('advice').replaceChildren();
  byId('advice').removeAttribute('data-marks');
  for (const warning of all('.at-stake, #welcome')) warning.remove();
  if (showTemplate('ending', state === 'won' ? ending : undefined) && state === 'won') {
    setText('win-moves', t.narration.wonIn(moves));
    byId('remarks').replaceChildren();
  }
}

const loadLater = (): Promise<typeof import('./later.ts') | undefined> =>
  import('./later.ts').catch(() => undefined);

function listenToForms(board: LiveBoard, query: () => string): void {
  // A browser may report a mouse that rests in the window's corner as moving, so that is listened for on the page's content.
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'focusin'])
    (type === 'pointermove' ? byId('main') : window).addEventListener(
      type,
      () => void loadLater().then((later) => later?.addExtras(board)),
      { once: true },
    );
  document.addEventListener(
    'visibilitychange',
    () => void loadLater().then((later) => later?.refresh(board, query())),
  );
  byId('board').addEventListener('submit', (event) => {
    const question =
      event.submitter?.matches('[name=do]:is([value=hint], [value=check], [value=review])') &&
      event.submitter.getAttribute('value');
    if (!question && event.target !== byId('typed')) return;
    event.preventDefault();
    void loadLater().then((later) => {
      if (!later) return setText('problem', trouble('needsServer'));
      return question ? later.ask(board, question, query()) : later.playTyped(board);
    });
  });
}

export function startPlaying(t: BoardWords): void {
  const read = readLink(new URL((byId('move') as HTMLFormElement).action).searchParams);
  if (!read.ok) return;
  const { deal } = read.value;
  const opened = linkQuery(read.value);
  const account = new Account(read.value.game, opened);
  const currentQuery = (): string => linkQuery({ deal, game: board.game });

  const board: LiveBoard = new LiveBoard(t, read.value.game, {
    draw(_game, status) {
      // Undo and Redo do not make someone else's win the visitor's.
      drawEnding(t, status, currentQuery() === opened && byId('when-shared') ? 'shared' : 'won');
      followGame(currentQuery());
      document.dispatchEvent(new Event('board:changed'));
    },
    played(step) {
      account.add(step, currentQuery());
      flush();
      if (!isWon(board.position)) return;
      byId('win-title').focus({ preventScroll: true });
      void loadLater().then((later) => later?.greetWin(board, currentQuery()));
    },
  });

  const flush = startCourier({
    isShown: (sitting) => account.isLatest(sitting),
    overrule(accepted) {
      const valid = readLink(new URLSearchParams(accepted));
      if (!valid.ok) return;
      board.show(valid.value.game);
      account.startFrom(board.game);
      setText('problem', trouble('overruled'));
    },
  });
  if (byId('ending').dataset.shows === 'shared')
    void loadLater().then((later) => later?.reclaimWin(board, opened));
  listenToBoard(board);
  listenToForms(board, currentQuery);
  welcomeOnce();
  byId('move').dataset.live = '';
  keepForOffline();
}
