import { all, byId, cardsIn, liftableAt, table } from './board.ts';

/** A card that was picked up, or a whole pile named by its key, which leaves the card to the server. */
let selection: { card?: HTMLElement; pile?: string } = {};

export const selectedCard = (): HTMLElement | undefined => selection.card;

export const selectedPile = (): string | undefined => selection.pile;

/** The checked radio is what the stylesheet lights piles from. Call this again after the markup changes. */
export function showSelection(): void {
  const { pile } = selection;
  const card = (selection.card &&= liftableAt(selection.card));
  const shown = pile ? cardsIn(pile).at(-1) : card;
  for (const radio of table.querySelectorAll('input')) radio.checked = radio.parentElement === shown;

  for (const marked of all('.lit, .found', table)) marked.classList.remove('lit', 'found');
  const destinations = pile ? cardsIn(pile).flatMap(({ dataset }) => dataset.to?.split(' ') ?? []) : [];
  for (const destination of destinations) byId(`pile-${destination}`)?.classList.add('lit');
}

export function select(card?: HTMLElement, pile?: string): void {
  selection = { card, pile };
  showSelection();
}
