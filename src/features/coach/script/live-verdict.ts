// Keeps "Can I still win?" answered. It has requests of its own, so a move never waits for the solver,
// and it imports nothing, so the board's script stays one file.

const RETRY_MS = 5000;

let asking = new AbortController();

const verdictBox = (): HTMLElement | null => document.getElementById('live-verdict');

function putInDoubt(): void {
  asking.abort();
  const note = verdictBox()?.firstElementChild;
  note?.removeAttribute('data-verdict');
}

async function ask(): Promise<void> {
  putInDoubt();
  const box = verdictBox();
  if (!box) return;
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
    // The board itself says when the connection is down.
  }
  setTimeout(() => void (signal.aborted || ask()), wait);
}

document.addEventListener('board:changed', putInDoubt);
document.addEventListener('board:settled', () => void ask());
void ask();
