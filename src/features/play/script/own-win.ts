// The server cannot tell whose a win is with cookies refused, on a pasted board, or before it has heard of the game.
import { moveCount } from '../../../engine/game.ts';
import { isWon } from '../../../engine/position.ts';
import { byId, celebrate, type LiveBoard, setText, showTemplate } from '../../board/browser.ts';
import { outbox } from '../../records/browser.ts';
import { post } from './server.ts';

/** An entry of the tab's history outlasts a reload, needs no storage, and is not copied with the address. */
function claimWin(query: string): void {
  try {
    history.replaceState(query, '');
  } catch {
    // Safari limits how often the history may change.
  }
}

export function greetWin(board: LiveBoard, query: string): void {
  if (!isWon(board.position)) return;
  if (byId('ending').dataset.shows === 'shared')
    return setText('narration', board.t.narration.wonIn(moveCount(board.game)));
  claimWin(query);
  celebrate();
}

/** Turns a page that opened as a shared game into the player's win, if it was won here. */
export async function reclaimWin(board: LiveBoard, query: string): Promise<void> {
  if (history.state !== query && !outbox().some(({ link }) => link === query)) return;
  byId('when-shared').remove();
  if (byId('ending').dataset.shows !== 'shared') return;
  const { t, game } = board;
  showTemplate('ending', 'won');
  setText('win-moves', t.narration.wonIn(moveCount(game)));
  setText('narration', t.narration.won);
  await post(byId('ending'), { link: query }, () => board.game === game);
}
