// The board's forms that stay on the page: typed moves, and questions for the coach.
import type { Game } from '../../../engine/game.ts';
import {
  byId,
  drawTable,
  type LiveBoard,
  type Mark,
  returnToTable,
  setAttributes,
  setText,
} from '../../board/browser.ts';
import { NO_CONNECTION } from '../../records/browser.ts';
import { post } from './server.ts';

const typedBox = (): HTMLInputElement => byId('type') as HTMLInputElement;

function playTyped(board: LiveBoard, help: string): void {
  const reason = board.act({ kind: 'typed', text: typedBox().value });
  setAttributes(typedBox(), { 'aria-invalid': reason && 'true' });
  byId('type-help').className = reason ? 'notice error' : 'muted';
  setText('type-help', reason ?? help);
  if (reason) return;
  typedBox().value = '';
  returnToTable();
}

/** The question that the solver is working on, and the game that it is about. */
let asked: { readonly question: string; readonly game: Game } | undefined;

async function ask(board: LiveBoard, question: string, link: string): Promise<void> {
  const { t, game } = board;
  if (asked?.game === game && asked.question === question) return;
  const mine = (asked = { question, game });
  const isCurrent = (): boolean => asked === mine && board.game === game;
  board.hold();
  returnToTable();
  // A source of its own, so that it waits neither for a move nor for an earlier question.
  const source = byId('news').appendChild(document.createElement('span'));
  setAttributes(byId('move'), { 'data-asking': question });
  const status = await post(source, { link, do: question }, isCurrent);
  source.remove();
  const isWanted = isCurrent();
  if (asked === mine) {
    asked = undefined;
    byId('move').removeAttribute('data-asking');
  }
  if (!isWanted) return;

  const { marks } = byId('advice').dataset;
  if (status === NO_CONNECTION || (status !== 200 && !byId('advice').querySelector('.problem')))
    return setText(
      'problem',
      status === NO_CONNECTION ? t.narration.needsServer : t.narration.askFailed(status),
    );
  const marked = JSON.parse(marks ?? '[]') as Mark[];
  drawTable(t, game, marked);
  returnToTable(marked[0]?.card);
  document.dispatchEvent(new Event('board:advised'));
}

export function listenToForms(board: LiveBoard, query: () => string): void {
  const help = byId('type-help').dataset.help ?? '';
  byId('board').addEventListener('submit', (event) => {
    const button = event.submitter as HTMLButtonElement | null;
    const question = button?.matches('[name=do]:not([formaction])') ? button.value : '';
    if (event.target === byId('typed')) playTyped(board, help);
    else if (['hint', 'check', 'review'].includes(question)) void ask(board, question, query());
    else return;
    event.preventDefault();
  });
}
