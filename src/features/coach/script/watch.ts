// Steps through a solution without loading pages. The server draws every frame, so this knows no rules.
import htmx from 'htmx.org';
import { ICONS } from '../../../ui/icons.ts';
import { animateChange } from '../../board/browser.ts';

const MOVE_MS = 700;
const TIMEOUT_MS = 15_000;
const TIMED_OUT = 'timed out';
const KEYS: Record<string, string> = { ArrowLeft: 'back', ArrowRight: 'next' };

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const form = byId('watch') as HTMLFormElement;
const cardByCard = byId('cards') as HTMLInputElement;

/** Presses wait their turn, since each starts from the frame that the one before led to. */
let turn = Promise.resolve();
let waiting = 0;
let timer: number | undefined;
/** Calls off the frame that playing has asked for. */
let playing: AbortController | undefined;

const shownQuery = (): string =>
  new URLSearchParams(new FormData(form) as unknown as Record<string, string>).toString();

function swapIn(text: string): void {
  // The box may have been ticked while the frame was on its way.
  const { checked } = cardByCard;
  animateChange(byId('table'), () => {
    void htmx.swap({ text, sourceElement: form, target: form, swap: 'outerMorph' });
  });
  cardByCard.checked = checked;
}

function showAddress(): void {
  const search = `?${shownQuery()}`;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-language], #analyse'))
    link.search = search;
  try {
    history.replaceState(null, '', search);
  } catch {
    // Safari limits how often the address may change. The next frame tries again.
  }
}

/** Needs no server, so it works at once on a slow line, and on none. */
function pause(): void {
  clearTimeout(timer);
  playing?.abort();
  if (form.dataset.playing === undefined) return;
  delete form.dataset.playing;
  const toggle = byId('go-toggle') as HTMLButtonElement;
  toggle.value = 'play';
  toggle.querySelector('path')?.setAttribute('d', ICONS.play);
  toggle.querySelector('span')?.replaceChildren(form.dataset.play ?? '');
  byId('caption').removeAttribute('aria-live');
  showAddress();
}

async function show(go: string, stop: AbortController): Promise<void> {
  const deadline = setTimeout(() => stop.abort(TIMED_OUT), TIMEOUT_MS);
  try {
    const reply = await fetch(`${form.dataset.from}?${shownQuery()}&go=${go}`, { signal: stop.signal });
    if (!reply.ok) throw new Error(reply.statusText);
    swapIn(await reply.text());
    showAddress();
  } catch {
    const wasPaused = stop.signal.aborted && stop.signal.reason !== TIMED_OUT;
    if (!wasPaused) byId('problem').textContent = byId('problem').dataset.offline ?? '';
  }
  clearTimeout(deadline);
}

function request(go: string, stop = new AbortController()): void {
  waiting++;
  turn = turn.then(async () => {
    await show(go, stop);
    if (--waiting === 0) playOn();
  });
}

function playOn(): void {
  if (form.dataset.playing === undefined) return;
  timer = window.setTimeout(() => request('on', (playing = new AbortController())), MOVE_MS);
}

form.addEventListener('submit', (event) => {
  const { name, value } = event.submitter as HTMLButtonElement;
  if (name !== 'go') return;
  event.preventDefault();
  pause();
  if (value !== 'pause') request(value);
});

document.addEventListener('keydown', (event) => {
  const control = KEYS[event.key];
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  // A held key must not queue up frames that play on after it is let go.
  if (control && isPlain && event.target !== byId('notation') && !(event.repeat && waiting > 0))
    byId(`go-${control}`).click();
});

playOn();
