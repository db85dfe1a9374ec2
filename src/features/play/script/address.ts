import { all, form } from './board.ts';
import { sendIntent, unansweredIntents } from './queue.ts';
import { recall, remember } from './session.ts';

const UNANSWERED = 'unanswered';

let retry: number | undefined;

/** Browsers limit how often the address may change, and a held undo key gets there. Then this tries again. */
function updateAddress(): void {
  clearTimeout(retry);
  if (location.href === form.action) return;
  retry = window.setTimeout(updateAddress, 1000);
  for (const link of all('a[data-language], a[data-follows-game]'))
    (link as HTMLAnchorElement).search = new URL(form.action).search;
  try {
    history.replaceState(null, '', form.action);
  } catch {
    // Safari throws where others ignore.
  }
}

/** Keeps the address on the game, and carries moves that the server has not yet answered over a reload. */
export function followGame(): void {
  document.addEventListener('board:answered', updateAddress);
  addEventListener('pagehide', () => remember(UNANSWERED, [form.action, ...unansweredIntents()].join(' ')));

  const [address, ...intents] = recall(UNANSWERED).split(' ');
  remember(UNANSWERED, '');
  if (address === form.action) intents.forEach(sendIntent);
}
