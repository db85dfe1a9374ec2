// A page that shows the record first hands in the games that were played with no connection.
import { type Sitting, sittingFields } from '../report.ts';
import { deliver, NO_CONNECTION, outbox } from './outbox.ts';

const note = document.getElementById('catch-up');

async function send(sitting: Sitting): Promise<number> {
  const body = new URLSearchParams(sittingFields(sitting, Date.now()));
  const reply = await fetch('/fragments/board', { method: 'POST', body }).catch(() => undefined);
  return reply?.status ?? NO_CONNECTION;
}

/** What is on the page is out of date if there was anything to hand in, or if Back has brought it as it was left. */
async function catchUp(isRestored: boolean): Promise<void> {
  if (outbox().length === 0 && !isRestored) return;
  const links = [...document.querySelectorAll<HTMLElement>('#continue, .resume, .in-hand a')];
  for (const link of links) link.style.visibility = 'hidden';
  if ((await deliver(send)) === undefined) return location.replace(location.pathname + location.search);
  for (const link of links) link.style.visibility = '';
  if (note) note.hidden = false;
}

if (note?.dataset.forget === undefined)
  addEventListener('pageshow', ({ persisted }) => void catchUp(persisted));
else localStorage.clear();
