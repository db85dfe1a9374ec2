// A page that shows the record, or offers a game, first hands in what was played with no connection.
import { dealIn, hasUnsent, keptGame, keptGames, outbox, unsentSteps } from './game-store.ts';

/** Until the server has heard, the browser knows better where a game stands. */
function correctOffers(): void {
  for (const offer of document.querySelectorAll<HTMLAnchorElement>('a[data-offer]')) {
    const deal = dealIn(offer.search.slice(1));
    const game = offer.id === 'continue' ? keptGames().find(({ link }) => hasUnsent(link)) : keptGame(deal);
    if (game && hasUnsent(game.link)) offer.search = game.link;
    else if (hasUnsent(deal)) offer.search = deal;
  }
}

/** What is on the page is out of date if there were steps to hand in, or if Back has brought it as it was left. */
async function catchUp(isRestored: boolean): Promise<void> {
  if (outbox().length === 0 && !isRestored) return;
  const isOutOfDate = isRestored || unsentSteps().length > 0;
  correctOffers();
  const failure = await import('./send-waiting.ts')
    .then(({ sendWaiting }) => sendWaiting())
    .catch(() => true);
  if (!isOutOfDate) return;
  if (failure === undefined) location.replace(location.pathname + location.search);
  else document.getElementById('catch-up')?.removeAttribute('hidden');
}

addEventListener('pageshow', ({ persisted }) => void catchUp(persisted));
