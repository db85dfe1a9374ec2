import {
  board,
  canGoTo,
  isBlockedFrom,
  isMovable,
  isStale,
  liftableAt,
  nameOf,
  pileOf,
  runOf,
} from './board.ts';
import { sendIntent } from './queue.ts';
import { select, selectedCard, selectedPile } from './selection.ts';

export const playsOnFirstTap = (): boolean => board.dataset.tap === 'move';

function isDestination(pile: string, held: HTMLElement, tapped?: HTMLElement): boolean {
  if (pile === pileOf(held)) return false;
  if (isStale() || canGoTo(held, pile) || isBlockedFrom(held, pile)) return true;
  // Elsewhere a tap picks another card, if there is one to pick. If not, the server says why it does not fit.
  return !tapped || (isMovable(held) && !isMovable(tapped));
}

/** What a click, a tap or Enter on a card or a pile does. */
export function tap(target: Element, byPointer: boolean): void {
  const pile = pileOf(target);
  const oneTap = byPointer && playsOnFirstTap();
  let card = liftableAt(target);
  // Strips are narrow, so a finger on a buried card most likely meant the run below it.
  if (card && byPointer && !oneTap && !isStale()) card = runOf(card).find(isMovable) ?? card;

  const held = selectedCard();
  const source = selectedPile();
  if (source && pile) sendIntent(`${source}-${pile === source ? 'best' : pile}`);
  else if (held && pile && isDestination(pile, held, card)) sendIntent(`${nameOf(held)}-${pile}`);
  else if (card && (oneTap || card === held)) sendIntent(`${nameOf(card)}-best`);
  else select(card);
}
