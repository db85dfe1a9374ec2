// Takes the outbox to the server, and says on the board when it cannot.
import { fill } from '../../../ui/format.ts';
import { NO_CONNECTION, request } from '../../../ui/script/request.ts';
import { byId, setText, wordsWith } from '../../board/browser.ts';
import { postOutbox, NOT_SAVED, outbox, type BrowserReport } from '../../records/browser.ts';

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;
/** After this many errors in a row, only a new move or coming back to the page tries again. */
const MOST_ERRORS = 5;

export const boardRoute = (): string => byId('move').getAttribute('hx-post') ?? '';

/** Posts a game, and while it is the one on the board, shows what the server has to say of it. */
export async function tellServer(fields: Record<string, string>, isCurrent: () => boolean): Promise<number> {
  const parts = ['remarks', 'stake', 'streak', 'win-facts'];
  return (await request({ url: boardRoute(), fields, parts, isCurrent })).status;
}

export interface Sender {
  /** Whether the board shows the game of this sitting. */
  isShown(report: BrowserReport): boolean;
  /** The server has taken all that waited. `wasShown`: its last reply was about the game on the board. */
  onDelivered(wasShown: boolean): void;
  /** The server refused a move of the game that is shown, and this is the query of what it accepts. */
  overrule(query: string): void;
}

/** Starts delivering. Call the function that it returns whenever the outbox has more. */
export function startSendingOutbox(sender: Sender): () => void {
  const form = byId('move');
  let isSending = false;
  let hasMore = false;
  let failures = 0;
  let retry: number | undefined;

  let wasShown = false;

  async function send(fields: Record<string, string>, report: BrowserReport): Promise<number> {
    const status = await tellServer(fields, () => sender.isShown(report));
    const accepted = byId('remarks').dataset.game;
    wasShown = sender.isShown(report);
    if (status === 422 && accepted && wasShown) sender.overrule(accepted);
    return status;
  }

  function report(failure: number | undefined): void {
    // When only the database is failing, the server's own reply says so.
    const isTrouble = failure !== undefined && failure !== NOT_SAVED;
    form.toggleAttribute('data-cut-off', isTrouble);
    const { serverError, offline } = wordsWith<'playing'>().playing;
    setText(byId('connection'), isTrouble ? fill(failure ? serverError : offline, { status: failure }) : '');
    failures = failure === undefined ? 0 : failures + 1;
    // A proxy answers 502 to 504 while the server restarts.
    const mayPass = failure === NO_CONNECTION || failure === NOT_SAVED || (failure ?? 0) > 501;
    if (failure !== undefined && (mayPass || failures < MOST_ERRORS))
      retry = window.setTimeout(flush, Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS));
  }

  async function drain(): Promise<void> {
    isSending = true;
    form.toggleAttribute('data-busy', true);
    let failure: number | undefined;
    while (hasMore) {
      hasMore = false;
      failure = await postOutbox(send);
    }
    isSending = false;
    form.removeAttribute('data-busy');
    report(failure);
    if (failure === undefined) sender.onDelivered(wasShown);
  }

  function flush(): void {
    clearTimeout(retry);
    hasMore = true;
    if (!isSending) void drain();
  }

  const resume = (): void => void (outbox().length > 0 && flush());
  addEventListener('online', resume);
  document.addEventListener('visibilitychange', resume);
  resume();
  return flush;
}
