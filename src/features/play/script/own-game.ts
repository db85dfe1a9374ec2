// Where the player's own game of this deal stands. The server and the browser's store may each know more than the other.
import { type Game, moveCount, playedTurns, stateOf } from '../../../engine/game.ts';
import { movesCode, readLink } from '../../../formats/game-link.ts';
import { fill } from '../../../ui/format.ts';
import { all, byId, setAttributes, setText, wordsWith } from '../../board/browser.ts';
import {
  forgetGame,
  hasUnsent,
  keepGame,
  keptGame,
  keptGames,
  outbox,
  stored,
  type BrowserReport,
} from '../../records/browser.ts';

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];

function gameIn(link = ''): Game | undefined {
  const read = readLink(new URLSearchParams(link));
  return read.ok ? read.value.game : undefined;
}

const playedIn = (game: Game | undefined): string => (game ? movesCode(playedTurns(game)) : '');

const asKept = (id: string, link: string, moved: number, totalMs = 0): BrowserReport => ({
  ...{ id, link, began: moved, moved, totalMs },
  ...{ inherited: 0, undone: false, steps: 0, playedMs: 0 },
});

/** The first version of the store kept only the outbox, and the link of the last game under `last`. */
export function upgradeStore(): void {
  const last = stored((storage) => storage.getItem('last'));
  if (!last) return;
  for (const report of [asKept('', last, 1), ...outbox()]) {
    const game = gameIn(report.link);
    if (game && stateOf(game) !== 'won') keepGame(report);
    else forgetGame(report.link);
  }
  localStorage.removeItem('last');
}

/** Copies what the server has said of this deal into the store, unless the store has later news. */
export function learnFromServer(link: string): void {
  const { isKnown, link: own, ago, played } = byId('stake').dataset;
  const moved = Date.now() - Number(ago ?? Infinity);
  const kept = keptGame(link);
  // The server wrote this when the page was drawn, so its time may be off by the page's age.
  const isBehind = !kept || (own && kept.link.startsWith(own)) || kept.moved > moved - performance.now();
  // Back may show a page as it was drawn long ago.
  if (isKnown === undefined || arrival?.type === 'back_forward' || (isBehind && hasUnsent(link))) return;
  if (!own) return forgetGame(link);
  const { value: id } = byId('named') as HTMLInputElement;
  keepGame(
    asKept(
      id,
      own,
      moved,
      Math.max(Number(played ?? 0), kept?.id === id || hasUnsent(link) ? (kept?.totalMs ?? 0) : 0),
    ),
  );
}

export const isAtOwnGame = (game: Game, link: string): boolean => {
  const kept = keptGame(link);
  return kept !== undefined && playedIn(gameIn(kept.link)) === playedIn(game);
};

/**
 * A redirect has brought the player to where the server thinks that they stand. Answers with the game that is further
 * on here, if there is one: of this deal, or if the link ended in `#latest`, of any.
 */
export function laterGame(game: Game, link: string): string | undefined {
  if (!arrival?.redirectCount) return undefined;
  const latest = location.hash === '#latest' ? keptGames()[0] : keptGame(link);
  const isHere = latest?.id === keptGame(link)?.id && isAtOwnGame(game, link);
  return latest && !isHere && hasUnsent(latest.link) ? latest.link : undefined;
}

/** The board always shows what its address says. If the player's own game stands elsewhere, a note links to it. */
export function drawOwnGame(game: Game, link: string): void {
  const kept = keptGame(link);
  const own = gameIn(kept?.link);
  const isElsewhere = own && own.cursor > 0 && !isAtOwnGame(game, link);
  const offer = byId('go-on');
  setAttributes(offer, { hidden: !isElsewhere && '' });
  if (isElsewhere) {
    setText(offer.firstElementChild, fill(wordsWith<'playing'>().playing.goOn, { move: moveCount(own) }));
    offer.firstElementChild?.setAttribute('href', `${location.pathname}?${kept?.link}`);
  }
  for (const button of all('[popovertarget=give-up]:not([popovertargetaction])'))
    setAttributes(button, { disabled: !kept && '' });
  // The server has yet to hear of these moves.
  if (own && hasUnsent(link) && movesCode(own.turns).startsWith(playedIn(game)))
    all('#remarks [data-record=not-yours]')[0]?.remove();
}
