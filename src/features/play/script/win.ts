// The panel of a win. The server cannot tell whose it is with cookies refused, on a pasted board, or before it has
// heard of the game, so the tab's history remembers a win that was played here.
import { stateOf } from '../../../engine/game.ts';
import { keepInHistory } from '../../../ui/script/request.ts';
import {
  type Board,
  byId,
  celebrate,
  sayWonIn,
  setAttributes,
  setText,
  showOnly,
  wordsWith,
} from '../../board/browser.ts';
import { outbox } from '../../records/browser.ts';
import { tellServer } from './send-outbox.ts';

const showsSharedWin = (): boolean => !byId('win').hidden && byId('shared-win')?.hidden === false;

export function drawWin({ game }: Board, isAsOpened: boolean): void {
  const isWon = stateOf(game) === 'won';
  setAttributes(byId('win'), { hidden: !isWon && '' });
  if (!isWon) return;
  const t = wordsWith<'playing'>();
  const isShared = isAsOpened && byId('shared-win');
  showOnly(byId('win'), isShared ? 'shared' : 'own');
  setText(byId('win-title'), isShared ? t.playing.sharedTitle : t.narration.won);
  setText(byId('win-moves'), sayWonIn(t, game));
  byId('win-facts').dataset.waiting = '';
  byId('remarks').replaceChildren();
}

export function greetWin(board: Board, query: string): void {
  byId('win-title').focus({ preventScroll: true });
  if (showsSharedWin()) return board.say('narration', sayWonIn(board.t, board.game));
  keepInHistory(query);
  celebrate(board, byId('win'));
}

/** Turns a page that opened as a shared game into the player's win, if it was won here. */
export function reclaimWin(board: Board, query: string): void {
  if (!showsSharedWin() || (history.state !== query && !outbox().some(({ link }) => link === query))) return;
  const { game } = board;
  byId('shared-win').remove();
  drawWin(board, true);
  board.say('narration', board.t.narration.won);
  void tellServer({ link: query }, () => board.game === game);
}
