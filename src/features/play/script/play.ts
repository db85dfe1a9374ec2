// The board plays each gesture at once, and the server hears of the game afterwards.
import { type Game, positionOf, stateOf } from '../../../engine/game.ts';
import { countHome } from '../../../engine/position.ts';
import { linkQuery, readLink } from '../../../formats/game-link.ts';
import { dropTopic, showAddress } from '../../../ui/script/request.ts';
import { all, type Board, byId, hasSetting, mountBoard, wordsWith } from '../../board/browser.ts';
import { keepForOffline } from '../../offline/browser.ts';
import { forgetGame, hasUnsent, keptGame, stored } from '../../records/browser.ts';
import { ask, followVerdict } from './ask.ts';
import { startSendingOutbox, tellServer } from './send-outbox.ts';
import { drawOwnGame, isAtOwnGame, laterGame, learnFromServer, upgradeStore } from './own-game.ts';
import { closeSheets, listenToSheets } from './sheets.ts';
import { SittingTracker } from './sitting.ts';
import { drawWin, greetWin, reclaimWin } from './win.ts';

/** The server offers the first game to anyone who has not played. This browser shows the offer only once. */
function welcomeOnce(): void {
  for (const offer of all('#welcome'))
    stored((storage) => {
      offer.classList.toggle('seen', 'welcomed' in storage);
      storage.setItem('welcomed', '');
    });
}

function listenToForms(board: Board, query: () => string): void {
  board.root.addEventListener('submit', (event) => {
    const { submitter, target } = event;
    // The board has gone back by now, and the coach remembers the move that its review showed.
    if (submitter?.id === 'go-back') return void ask(board, 'hint', query());
    const isQuestion = submitter?.matches('[name=do]:is([value=hint], [value=review])');
    if (!isQuestion && target !== byId('typed')) return;
    event.preventDefault();
    if (isQuestion)
      return void ask(board, (submitter as HTMLButtonElement).value, query(), target !== byId('unwarned'));
    import('./typed.ts').then(
      ({ playTyped }) => playTyped(board),
      () => board.say('problem', wordsWith<'playing'>().playing.needsServer),
    );
  });
}

/** `mustDraw` is for a page whose markup shows some other game. */
export function startPlaying({ mustDraw = false } = {}): Board | undefined {
  const read = readLink(new URL((byId('move') as HTMLFormElement).action).searchParams);
  if (!read.ok) return undefined;
  const { deal } = read.value;
  const queryOf = (game: Game): string => linkQuery({ deal, game });
  const query = (): string => queryOf(board.game);
  const opened = linkQuery(read.value);
  upgradeStore();
  learnFromServer(opened);
  const later = laterGame(read.value.game, opened);
  if (later) return void location.replace(`${location.pathname}?${later}`);
  const tracker = new SittingTracker(read.value.game, opened, isAtOwnGame(read.value.game, opened));
  /** A sitting of the game that "Give up" was last drawn for. */
  let named = (byId('named') as HTMLInputElement).value;
  function showOwnGame(game: Game): void {
    named = keptGame(opened)?.id || named;
    drawOwnGame(game, opened);
  }
  const sounds = hasSetting('sound-on') ? import('./sounds.ts').catch(() => undefined) : undefined;

  const board = mountBoard(byId('board'), read.value.game, {
    intercept: ({ kind }) => hasSetting('strict-on') && (kind === 'undo' || kind === 'redo'),
    onDraw(game) {
      // What the server said about one position does not hold for the next.
      dropTopic('coach');
      for (const note of all('#advice > *, .waiting-wins.note, [data-until-move]')) note.remove();
      const shown = queryOf(game);
      // Undo and Redo do not make someone else's win the visitor's.
      drawWin(board, shown === opened);
      showAddress(shown);
      followVerdict(board, shown);
    },
    onMove(step) {
      tracker.add(step, query());
      showOwnGame(step.after);
      flush();
      void sounds?.then((loaded) =>
        loaded?.playSounds(countHome(positionOf(step.before)), countHome(positionOf(step.after))),
      );
      if (stateOf(step.after) === 'won') greetWin(board, query());
    },
  });
  if (mustDraw) board.show(board.game, [], '');
  else followVerdict(board, opened);

  const refresh = async (): Promise<void> => {
    const { game } = board;
    if ((await tellServer({ link: query() }, () => board.game === game)) !== 200 || board.game !== game)
      return;
    learnFromServer(opened);
    showOwnGame(game);
  };
  const flush = startSendingOutbox({
    onDelivered(wasShown) {
      if (!wasShown) return void refresh();
      const { isKnown, link } = byId('stake').dataset;
      const isOthers = all('#remarks :is([data-record=not-yours], [data-record=no-cookies])').length > 0;
      if (!link && (isKnown !== undefined || isOthers) && !hasUnsent(opened)) forgetGame(opened);
      // After a stale "Give up", the server still has a later game.
      if (isOthers || (link && !keptGame(opened))) learnFromServer(opened);
      showOwnGame(board.game);
    },
    isShown: (sitting) => tracker.isLatest(sitting),
    overrule(accepted) {
      const valid = readLink(new URLSearchParams(accepted));
      if (!valid.ok) return;
      board.show(valid.value.game);
      tracker.startFrom(board.game);
      board.say('problem', wordsWith<'playing'>().playing.overruled);
    },
  });
  byId('give-up').addEventListener('submit', (event) => {
    event.preventDefault();
    byId('give-up').hidePopover?.();
    closeSheets();
    tracker.giveUp(query(), named);
    showOwnGame(board.game);
    flush();
  });
  // The game may have gone on in another tab, or on another device, while this page was out of view.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    showOwnGame(board.game);
    if (!hasUnsent(opened) && stateOf(board.game) !== 'won') void refresh();
  });
  showOwnGame(board.game);
  if (location.hash === '#latest')
    history.replaceState(history.state, '', location.pathname + location.search);
  // The form that chooses a deal leaves its blank fields in the address.
  if (location.search.includes('chosen')) showAddress(opened);
  reclaimWin(board, opened);
  listenToForms(board, query);
  listenToSheets();
  welcomeOnce();
  keepForOffline();
  return board;
}
