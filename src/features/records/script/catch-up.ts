// A page that shows the record first hands in the games that were played with no connection.
import { type Sitting, sittingFields } from '../report.ts';
import { deliver, NO_CONNECTION, outbox } from './outbox.ts';

const note = document.getElementById('catch-up') as HTMLElement;

async function send(sitting: Sitting): Promise<number> {
  const body = new URLSearchParams(sittingFields(sitting, Date.now()));
  const reply = await fetch('/fragments/board', { method: 'POST', body }).catch(() => undefined);
  return reply?.status ?? NO_CONNECTION;
}

async function catchUp(): Promise<void> {
  if (outbox().length === 0) return;
  if ((await deliver(send)) === undefined) location.replace(location.pathname + location.search);
  else note.hidden = false;
}

if (note.dataset.forget === undefined) void catchUp();
else localStorage.clear();
