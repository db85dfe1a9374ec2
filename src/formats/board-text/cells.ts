import type { Card } from '../../engine/cards.ts';
import { isCard, type Token } from './tokens.ts';

export interface WrittenCells {
  readonly line: number;
  /** As many as the text shows, null for an empty one. */
  readonly slots: readonly (Card | null)[];
}

/** fc-solve prints each cell four characters wide, with no mark in an empty one. */
function fixedWidthSlots(tokens: readonly Token[], from: number): (Card | null)[] | undefined {
  const places = tokens.map(({ end }) => (end - from) / 4 - 1);
  if (!tokens.every(isCard) || !places.every((place) => Number.isInteger(place) && place < 8))
    return undefined;
  const length = (places.at(-1) ?? -1) + 1;
  return Array.from({ length }, (_, place) => tokens[places.indexOf(place)]?.card ?? null);
}

/** The cells that tokens stand for. `from` is where their label ends, if they have one. */
export function slotsOf(tokens: readonly Token[], from?: number): (Card | null)[] {
  const fixedWidth = from === undefined ? undefined : fixedWidthSlots(tokens, from);
  return fixedWidth ?? tokens.map((token) => (isCard(token) ? token.card : null));
}

/** Keeps each card in the cell where it was written, or closes the gaps if there are too few cells for that. */
export function fitCells(slots: readonly (Card | null)[], count: number): (Card | null)[] | undefined {
  const fitsInPlace = slots.slice(count).every((card) => card === null);
  const cards = fitsInPlace ? slots.slice(0, count) : slots.filter((card) => card !== null);
  return cards.length > count ? undefined : Array.from({ length: count }, (_, index) => cards[index] ?? null);
}
