import { animateChange } from '../../board/browser.ts';
import { all, byId, form, isStale, table } from './board.ts';
import { keepingFocus } from './focus.ts';
import { expectedMoves, type Knowledge, showMoves } from './preview.ts';
import { select, showSelection } from './selection.ts';
import { hasBoard, post, type Reply, swapIn } from './server.ts';

interface Entry {
  /** Such as `6H-a`, `3-5` or `undo`. Intents that wait together are sent together. */
  readonly intent?: string;
  /** Anything else goes in a request of its own. */
  readonly fields?: Record<string, string>;
  /** It leaves the game as it is: a question, or a move sent only to hear why it is illegal. */
  readonly inert?: boolean;
}

const REFUSED = 422;
const LONGEST_BURST = 200;
const LONGEST_RETRY_MS = 5000;

/** The entries in flight come first. */
const queue: Entry[] = [];
let knowledge: Knowledge = 'exact';
let isOffline = false;
let tableIsFree: Promise<unknown> = Promise.resolve();

/** No reply lands until this settles, so that cards stay put under a dragging hand. */
export function holdReplies(until: Promise<unknown>): void {
  tableIsFree = until;
}

export const unansweredIntents = (): string[] =>
  queue.flatMap(({ intent, inert }) => (intent && !inert ? [intent] : []));

function showWaiting(entries: readonly Entry[]): void {
  for (const { intent, inert } of entries) {
    if (inert) continue;
    const moves = intent ? expectedMoves(intent, knowledge) : [];
    showMoves(moves);
    knowledge = moves.length > 0 && knowledge !== 'behind' ? 'all-but-autoplay' : 'behind';
  }
  form.toggleAttribute('data-busy', queue.length > 0);
  form.toggleAttribute('data-pending', knowledge !== 'exact');
  if (isStale())
    for (const control of all('#do-undo, #do-redo, #do-restart')) control.removeAttribute('aria-disabled');
}

function showConnection(): void {
  const problem = byId('problem') as HTMLElement;
  const text = (isOffline && problem.dataset.offline) || '';
  if (problem.textContent !== text) problem.textContent = text;
}

/** Keeps trying until the server itself answers. The URL is the game, so sending again does no harm. */
async function deliver(fields: Record<string, string>): Promise<Reply> {
  for (let wait = 400; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    const reply = await post(fields);
    const isFinal =
      reply && (hasBoard(reply) || (reply.status >= 400 && reply.status < 408) || reply.status === 413);
    isOffline = !isFinal;
    if (isFinal) return reply;
    showConnection();
    await new Promise((resume) => {
      setTimeout(resume, wait);
      addEventListener('online', resume, { once: true });
    });
  }
}

function nextBatch(): Entry[] {
  const alone = queue.findIndex(({ intent, inert }) => !intent || inert);
  return queue.slice(0, alone < 0 ? LONGEST_BURST : Math.min(alone || 1, LONGEST_BURST));
}

async function drain(): Promise<void> {
  while (queue[0]) {
    const { fields, inert } = queue[0];
    const batch = nextBatch();
    const reply = await deliver(fields ?? { burst: batch.map(({ intent }) => intent).join(' ') });
    await tableIsFree;

    // Moves made after a refused one were made in a position that never came about.
    const refused = reply.status === REFUSED || !hasBoard(reply);
    queue.splice(0, refused && !inert ? queue.length : batch.length);
    if (!hasBoard(reply)) return location.replace(form.action);

    // The waiting moves are shown again on top of the reply in the same frame, so no card jumps back.
    changeTable(() => {
      swapIn(reply);
      knowledge = 'exact';
      showWaiting(queue);
      showSelection();
    });
    document.dispatchEvent(new CustomEvent('board:answered', { detail: { fields, refused } }));
  }
  document.dispatchEvent(new Event('board:settled'));
}

const changeTable = (change: () => void): void => animateChange(table, () => keepingFocus(change));

function enqueue(entry: Entry): void {
  queue.push(entry);
  select();
  showConnection();
  changeTable(() => showWaiting([entry]));
  document.dispatchEvent(new Event('board:changed'));
  if (queue.length === 1) void drain();
}

export function sendIntent(intent: string): void {
  const isIllegal =
    intent.includes('-') && knowledge === 'exact' && expectedMoves(intent, knowledge).length === 0;
  enqueue({ intent, inert: isIllegal });
}

export const sendQuestion = (question: string): void => enqueue({ fields: { do: question }, inert: true });

export const sendTyped = (type: string): void => enqueue({ fields: { type } });
