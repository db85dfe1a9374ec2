// The board's markup is the script's only state. Swaps morph it, so these elements last as long as the page.

export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export const board = byId('board') as HTMLElement;
export const form = byId('move') as HTMLFormElement;
export const table = byId('table') as HTMLElement;

export const HOME = 'h';

export const nameOf = (card: HTMLElement): string => card.dataset.card ?? '';

export const pileOf = (element: Element): string =>
  element.closest<HTMLElement>('[data-pile]')?.dataset.pile ?? '';

export const cardsIn = (pile: string): HTMLElement[] => all(`#stack-${pile} .card`);

/** The card that an element is part of, unless that card is home. */
export function liftableAt(element: Element): HTMLElement | undefined {
  const card = element.closest<HTMLElement>('.card');
  return card && pileOf(card) !== HOME ? card : undefined;
}

/** A card and those that lie on it. */
export function runOf(card: HTMLElement): HTMLElement[] {
  const pile = pileOf(card);
  const cards = pile === HOME ? [card] : cardsIn(pile);
  return cards.slice(cards.indexOf(card));
}

/** While moves are unanswered, what the server said about each card is out of date. */
export const isStale = (): boolean => form.hasAttribute('data-pending');

export const canGoTo = (card: HTMLElement, pile: string): boolean => Boolean(card.dataset.to?.includes(pile));

export const isBlockedFrom = (card: HTMLElement, pile: string): boolean =>
  Boolean(card.dataset.blocked?.includes(pile));

/** It has somewhere to go, or would have if its run were shorter. */
export const isMovable = (card: HTMLElement): boolean => Boolean(card.dataset.to ?? card.dataset.blocked);

export function say(text: string): void {
  byId('narration')?.replaceChildren(text);
}
