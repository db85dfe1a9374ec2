// The parts of the script that no first gesture needs: typed moves, questions for the coach, and motion.
import type { Game } from '../../../engine/game.ts';
import { withTypedMoves } from '../../../ui/game-messages/typed-moves.ts';
import type { Locale } from '../../../ui/locales.ts';
import { listenForCopy } from '../../../ui/script/copy.ts';
import {
  animateChange,
  applyIntent,
  byId,
  drawTable,
  hasSetting,
  type LiveBoard,
  type Mark,
  returnToTable,
  setAttributes,
  setText,
} from '../../board/browser.ts';
import { NO_CONNECTION } from '../../records/browser.ts';
import { post, trouble } from './server.ts';

export { greetWin, reclaimWin } from './own-win.ts';

async function addSounds(board: LiveBoard): Promise<void> {
  const { playSounds } = await import('./sounds.ts');
  const countHome = (): number => board.position.foundations.reduce((sum, rank) => sum + rank);
  let home = countHome();
  document.addEventListener('board:changed', () => playSounds(home, (home = countHome())));
}

export function addExtras(board: LiveBoard): void {
  const { dataset } = byId('move');
  if (dataset.live === 'all') return;
  dataset.live = 'all';
  board.animate = animateChange;
  if (hasSetting('sound-on')) void addSounds(board);
  // The board has gone back by now, and the coach remembers the move that its review showed.
  byId('move').addEventListener('submit', ({ submitter, target }) => {
    if (submitter?.id === 'go-back')
      void ask(board, 'hint', new URL((target as HTMLFormElement).action).search.slice(1));
  });
}

const typedBox = (): HTMLInputElement => byId('type') as HTMLInputElement;

export function playTyped(board: LiveBoard): void {
  const errors = withTypedMoves(document.documentElement.lang as Locale, board.t.names, board.t.errors);
  const reason = board.attempt({ kind: 'typed', text: typedBox().value }, applyIntent, errors);
  setAttributes(typedBox(), { 'aria-invalid': reason && 'true' });
  byId('type-help').className = reason ? 'notice error' : 'muted';
  setText('type-help', reason ?? byId('type-help').dataset.help ?? '');
  if (reason) return;
  typedBox().value = '';
  returnToTable();
}

/** Most answers come sooner, and a note that flashed by would only distract. */
const PATIENCE_MS = 250;

function workingNote(): HTMLElement {
  const note = document.createElement('p');
  note.className = 'note advice working';
  note.textContent = byId('do-hint').dataset.working ?? '';
  return note;
}

/** The question that the solver is working on, and the game that it is about. */
let asked: { readonly question: string; readonly game: Game } | undefined;

export async function ask(board: LiveBoard, question: string, link: string): Promise<void> {
  const { t, game } = board;
  if (asked?.game === game && asked.question === question) return;
  const mine = (asked = { question, game });
  const isCurrent = (): boolean => asked === mine && board.game === game;
  board.hold();
  returnToTable();
  // A source of its own, so that it waits neither for a move nor for an earlier question.
  const source = byId('news').appendChild(document.createElement('span'));
  // The server answers or refuses within 50 seconds.
  source.setAttribute('hx-config', 'timeout:60000');
  setAttributes(byId('move'), { 'data-asking': question });
  const working = workingNote();
  const slow = setTimeout(() => isCurrent() && byId('advice').replaceChildren(working), PATIENCE_MS);
  const status = await post(source, { link, do: question }, isCurrent);
  clearTimeout(slow);
  // An answer may have been morphed into it.
  if (working.matches('.working')) working.remove();
  source.remove();
  const isWanted = isCurrent();
  if (asked === mine) {
    asked = undefined;
    byId('move').removeAttribute('data-asking');
  }
  if (!isWanted) return;

  const { marks } = byId('advice').dataset;
  if (status === NO_CONNECTION || (status !== 200 && !byId('advice').querySelector('.problem')))
    return setText('problem', trouble(status ? 'askFailed' : 'needsServer', status));
  const marked = JSON.parse(marks ?? '[]') as Mark[];
  drawTable(t, game, marked);
  returnToTable(marked.find(({ kind }) => kind === 'hint')?.card);
  document.dispatchEvent(new Event('board:advised'));
}

/** While this page was out of view, another tab or device may have begun a game that a move here would give up. */
export async function refresh(board: LiveBoard, link: string): Promise<void> {
  const { game } = board;
  if (document.hidden || game.cursor > 0) return;
  const source = byId('news').appendChild(document.createElement('span'));
  await post(source, { link }, () => board.game === game);
  source.remove();
}

listenForCopy();
