import { board, byId } from './board.ts';
import { sendIntent, sendQuestion, sendTyped } from './queue.ts';

const typedBox = (): HTMLInputElement => byId('type') as HTMLInputElement;

/** Whether the queue took the submission. The rest, such as a new game, load a page as usual. */
function takeOver({ target, submitter }: SubmitEvent): boolean {
  const control = submitter?.matches('[name=do]:not([formaction])')
    ? (submitter as HTMLButtonElement).value
    : '';
  if (target === byId('typed')) sendTyped(typedBox().value);
  else if (['undo', 'redo', 'restart'].includes(control)) sendIntent(control);
  else if (['hint', 'check', 'review'].includes(control)) sendQuestion(control);
  else return false;
  return true;
}

export function listenToForms(): void {
  board.addEventListener('submit', (event) => {
    if (takeOver(event)) event.preventDefault();
  });

  board.addEventListener('click', (event) => {
    const target = event.target as Element;
    // Following the link would put an entry in the history, and Back would seem to do nothing.
    if (target.closest('#more')) {
      event.preventDefault();
      byId('options')?.focus({ preventScroll: true });
      byId('options')?.scrollIntoView();
    }
  });

  // These forms lie below the table, but their answers appear on it.
  document.addEventListener('board:answered', (event) => {
    const { fields, refused } = (event as CustomEvent<{ fields?: { type?: string }; refused: boolean }>)
      .detail;
    if (!fields || refused) return;
    if (fields.type === typedBox().value) typedBox().value = '';
    scrollTo(0, 0);
  });
}
