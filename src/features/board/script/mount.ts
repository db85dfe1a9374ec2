import type { Game } from '../../../engine/game.ts';
import { CONTROLS } from '../../../formats/actions.ts';
import { Board, type BoardOptions } from './board.ts';
import { cardAt } from './elements.ts';
import { returnToTable } from './focus.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

/** See no-script.css. */
function dropNoScriptStyles(): void {
  // A browser extension's stylesheet cannot be read.
  for (const sheet of [...document.styleSheets].filter(({ href }) => href?.startsWith(location.origin))) {
    const index = [...sheet.cssRules].findIndex((rule) =>
      (rule as CSSSupportsRule).conditionText?.includes(':checked'),
    );
    if (index >= 0) sheet.deleteRule(index);
  }
}

/**
 * Brings a `Stage` to life, at the game that it shows. If it was drawn playable, it takes moves by drag, tap and key.
 *   const board = mountBoard(root, game, { onMove: ({ after }) => tellServer(after) });
 */
export function mountBoard(root: HTMLElement, game: Game, options: BoardOptions = {}): Board {
  const board = new Board(root, game, options);
  board.part('move').dataset.live = '';
  dropNoScriptStyles();
  // A card may have been picked while the script was still loading.
  const picked = board.table.querySelector(':checked');
  if (picked) board.hold(cardAt(picked));
  listenToPointer(board);
  listenToKeyboard(board);

  root.addEventListener('submit', (event) => {
    const { name, value = '' } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    const kind = name === 'do' && CONTROLS.find((each) => each === value);
    // The only burst on a page is a number of undos, and counts turns whatever autoplay is set to.
    if (name === 'burst') board.goBack(value.split(' ').length);
    else if (kind) board.act({ kind });
    else return;
    event.preventDefault();
  });

  // Following the link would put an entry in the history, and Back would lead to an earlier address of this game.
  if (board.isPlayable)
    document.querySelector('.site-skip')?.addEventListener('click', (event) => {
      event.preventDefault();
      returnToTable(board);
    });
  return board;
}
