// Steps without loading pages, and keeps asking while there is more to find out. The server draws everything.
import htmx from 'htmx.org';
import { animateChange, byId } from '../../board/browser.ts';

/** Longer than the solver may keep a question waiting. */
const TIMEOUT_MS = 60_000;
const BUSY_AFTER_MS = 300;
/** Servers that forget their findings must not be asked for ever. */
const MOST_ROUNDS = 40;
const KEYS: Record<string, string> = { ArrowLeft: 'back', ArrowRight: 'next', Home: 'first', End: 'last' };

type Fields = Record<string, string>;

const form = byId('analysis') as HTMLFormElement;
const find = <Found extends HTMLElement>(selector: string): Found | null =>
  form.querySelector<Found>(selector);
const selected = (): HTMLInputElement | null => find('[name=card]:checked');
const searchOf = (): string => new URL(form.action).search;

/** Presses wait their turn, since each starts from the position that the one before led to. */
let turn = Promise.resolve();
let waiting = 0;
let deeper = new AbortController();

function showAddress(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-language]'))
    link.search = searchOf();
  try {
    history.replaceState({ isAnalysed: 'analysed' in form.dataset }, '', searchOf());
  } catch {
    // Safari limits how often the address may change. The next step tries again.
  }
}

/** Scrolls the list alone, where it has a scroll bar, and never the page. */
function showCurrentMove(): void {
  const list = byId('game-moves');
  const top = find('#game-moves [aria-current]')?.offsetTop ?? 0;
  if (top < list.scrollTop + 40 || top > list.scrollTop + list.clientHeight - 80)
    list.scrollTop = top - list.clientHeight / 2;
}

function swapIn(text: string, keepsCard: boolean): void {
  const card = selected();
  const hadFocus = form.contains(document.activeElement);
  animateChange(byId('table'), () => {
    void htmx.swap({ text, sourceElement: form, target: form, swap: 'outerMorph' });
  });
  if (card) card.checked = keepsCard;
  if (hadFocus && !form.contains(document.activeElement))
    (find('#choices-title') ?? find('#headline'))?.focus({ preventScroll: true });
  showCurrentMove();
  showAddress();
}

/** Says whether the server answered with the board. */
async function ask(fields: Fields, signal?: AbortSignal): Promise<boolean> {
  const body = new URLSearchParams({ from: (byId('from') as HTMLInputElement).value, ...fields });
  if ('analysed' in form.dataset) body.set('do', 'analyse');
  const busy = setTimeout(() => (byId('working').hidden = !body.has('do')), BUSY_AFTER_MS);
  try {
    const reply = await fetch(form.dataset.fragment + searchOf(), {
      method: 'POST',
      body,
      signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await reply.text();
    if (!text.includes('id="analysis"')) throw new Error(reply.statusText);
    signal?.throwIfAborted();
    swapIn(text, signal !== undefined);
    return reply.ok;
  } catch {
    if (!signal?.aborted) byId('problem').textContent = byId('problem').dataset.offline ?? '';
    return false;
  } finally {
    clearTimeout(busy);
    byId('working').hidden = true;
  }
}

async function searchOn(): Promise<void> {
  deeper.abort();
  const { signal } = (deeper = new AbortController());
  for (let round = 0; round < MOST_ROUNDS && !signal.aborted; round++) {
    const button = find<HTMLButtonElement>('#search-on');
    if (!button) return;
    button.disabled = true;
    const isAnswered = await ask({ depth: button.value }, signal);
    button.disabled = false;
    if (!isAnswered) return;
  }
}

/** The first answer is a quick one, so that the board never waits for a hard search. */
function press(fields: () => Fields): void {
  deeper.abort();
  waiting++;
  turn = turn.then(async () => {
    const isAnswered = await ask({ ...fields(), depth: '0' });
    if (--waiting === 0 && isAnswered) void searchOn();
  });
}

form.addEventListener('submit', (event) => {
  const { id, name, value } = event.submitter as HTMLButtonElement;
  if (!name || name === 'watch' || name === 'play') return;
  event.preventDefault();
  const card = selected()?.value ?? '';
  if (name === 'depth') void searchOn();
  else if (id.startsWith('go-')) press(() => ({ go: (byId(id) as HTMLButtonElement).value }));
  else press(() => ({ [name]: value, card }));
});

form.addEventListener('click', ({ target, clientX }) => {
  const graph = (target as Element).closest<SVGElement>('#graph');
  if (!graph) return;
  const { left, width } = graph.getBoundingClientRect();
  const go = Math.max(0, Math.floor(((clientX - left) / width) * Number(graph.dataset.positions)));
  press(() => ({ go: String(go) }));
});

document.addEventListener('keydown', (event) => {
  const card = selected();
  if (event.key === 'Escape' && card) card.checked = false;
  const control = KEYS[event.key];
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  // On a card, the arrows go from card to card.
  if (!control || !isPlain || (event.target as Element).matches('[name=card]')) return;
  event.preventDefault();
  // A held key must not queue up steps that go on after it is let go.
  if (!event.repeat || waiting === 0) byId(`go-${control}`).click();
});

// Back and reload come by GET, to a page that was analysed when it was left.
const wasAnalysed = (history.state as { isAnalysed?: boolean } | null)?.isAnalysed;
showCurrentMove();
if ('analysed' in form.dataset) {
  showAddress();
  void searchOn();
} else if (wasAnalysed) press(() => ({ do: 'analyse' }));
