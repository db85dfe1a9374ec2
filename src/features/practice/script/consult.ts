// Asks the server for the page of the game on the board, and takes over what it says.
import { all, type BoardWords, byId, drawTable, type Mark, setText } from '../../board/browser.ts';
import { readTaskGame } from '../task.ts';
import { facts, form, startTask, type TaskBoard } from './task-board.ts';

const RETRY_MS = 3000;
/** The solver answers or refuses within 50 seconds. */
const PATIENCE_MS = 60_000;

let latest = 0;

async function fetchPage(fields: Record<string, string>): Promise<Document | undefined> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(form.action, { method: 'POST', body: new URLSearchParams(fields), signal });
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    return page.getElementById('task-sentence') ? page : undefined;
  } catch {
    return undefined;
  }
}

function takeOver(board: TaskBoard, page: Document): void {
  // The server stops at the first verdict, which a quick hand may have passed.
  const action = page.getElementById('move')?.getAttribute('action') ?? '';
  if (action !== form.getAttribute('action'))
    board.show(readTaskGame(board.game, new URL(action, location.href).searchParams).game);

  const { outcome, marks = '[]' } = page.getElementById('board')?.dataset ?? {};
  facts.outcome = outcome;
  drawTable(board.t, board.game, JSON.parse(marks) as Mark[]);
  for (const part of all('[data-task-part]')) {
    const fresh = page.getElementById(part.id);
    // Writing the same again would drop the focus, and be spoken twice.
    if (!fresh || fresh.innerHTML === part.innerHTML) continue;
    part.replaceChildren(...fresh.childNodes);
    delete part.dataset.shows;
  }
}

/** Tries until there is an answer, or the board has moved on. */
async function consult(board: TaskBoard, fields: Record<string, string>): Promise<void> {
  const { game } = board;
  const mine = ++latest;
  const isWanted = (): boolean => mine === latest && board.game === game;
  form.dataset.asking = fields.do ?? '';
  while (isWanted()) {
    const page = await fetchPage(fields);
    if (!isWanted()) break;
    if (page) {
      takeOver(board, page);
      break;
    }
    setText('connection', byId('connection').dataset.text ?? '');
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  if (mine !== latest) return;
  delete form.dataset.asking;
  setText('connection', '');
}

export function listenForQuestions(board: TaskBoard): void {
  form.addEventListener('submit', (event) => {
    const button = event.submitter as HTMLButtonElement | null;
    if (!button?.matches('[data-asks]')) return;
    event.preventDefault();
    board.hold();
    void consult(board, { [button.name]: button.value });
  });
}

/** For a task that only the server can judge, or whose result it keeps. */
export function startConsulting(t: BoardWords): void {
  const started = startTask(t, {
    played(board) {
      if (facts.outcome !== 'open')
        for (const id of ['task-verdict', 'task-buttons']) byId(id).replaceChildren();
      facts.outcome = 'open';
      void consult(board, { played: '' });
    },
  });
  if (started) listenForQuestions(started);
}
