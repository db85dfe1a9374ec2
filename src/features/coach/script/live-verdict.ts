// Keeps "Can I still win?" answered. It has requests of its own, so a move never waits for the solver,
// and it imports nothing, so the board's script stays one file.

const RETRY_MS = 5000;
/** A held undo key must not ask about every position that it passes. */
const PAUSE_MS = 120;

let asking = new AbortController();

const box = document.getElementById('live-verdict') as HTMLElement;

function putInDoubt(): void {
  asking.abort();
  box.firstElementChild?.removeAttribute('data-verdict');
}

async function ask(): Promise<void> {
  putInDoubt();
  if (box.offsetParent === null) return;
  const { signal } = (asking = new AbortController());
  const { search } = new URL((document.getElementById('move') as HTMLFormElement).action);
  let wait = RETRY_MS;
  try {
    const reply = await fetch(`${box.dataset.from}${search}`, { method: 'POST', signal });
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    const note = page.querySelector<HTMLElement>('.advice');
    const shown = box.firstElementChild as HTMLElement;
    // The same words are left in place, or a screen reader would say them after every move.
    if (note?.textContent === shown.textContent) Object.assign(shown.dataset, note.dataset);
    else if (note) shown.replaceWith(note);
    if (reply.ok) return;
    wait = Number(reply.headers.get('Retry-After')) * 1000 || wait;
  } catch {
    if (!signal.aborted) box.firstElementChild?.replaceChildren(box.dataset.offline ?? '');
  }
  setTimeout(() => void (signal.aborted || ask()), wait);
}

let pause: number | undefined;
document.addEventListener('board:advised', putInDoubt);
document.addEventListener('board:changed', () => {
  putInDoubt();
  clearTimeout(pause);
  pause = window.setTimeout(() => void ask(), PAUSE_MS);
});
void ask();
