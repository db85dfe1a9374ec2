// Every place where a card seems to lie, with what each of the 52 cards would cost there.
import { DECK, rankOf, suitOf } from '../engine/cards.ts';
import { LIKELY, type Tableau } from './columns.ts';
import type { PlacedCard } from './loose-cards.ts';
import type { Pixels } from './pixels.ts';
import type { Sighting } from './ranks.ts';
import { readSuit } from './suits.ts';

/** A cost is the negative logarithm of a chance, so the costs of a whole reading add up. */
export interface Slot {
  /** From 0, or null for a card in a cell or on a foundation. */
  readonly column: number | null;
  /** The card's middle, in pitches from the middle of the table, and its top, in pitches below the first row. */
  readonly x: number;
  readonly y: number;
  /** By card. */
  readonly costs: readonly number[];
  /** The cost of there being no card here after all. */
  readonly emptyCost: number;
}

/** No network is trusted beyond these odds, since none has seen this deck. */
const costOf = (chance: number): number => -Math.log(chance + 0.0005);

/** Below this, a place is too unlikely to be worth reading its suit. */
const LEAST_PRESENCE = 0.01;

/** The columns' slots come first, each column's from the buried card. */
export function readSlots(picture: Pixels, tableau: Tableau, loose: readonly PlacedCard[]): Slot[] {
  const { xs, pitch, edges } = tableau;
  const middle = (xs[0]! + xs[7]!) / 2 - edges.inset + edges.width / 2;
  const slotOf = (column: number | null, card: PlacedCard, next?: Sighting): Slot => {
    const suits = readSuit(picture, { ...card, nextTop: next?.top });
    return {
      column,
      x: (card.left + card.width / 2 - middle) / pitch,
      y: (card.top - tableau.top) / pitch,
      costs: DECK.map(
        (each) =>
          costOf(card.presence) + costOf(card.ranks[rankOf(each) - 1]!) + costOf(suits[suitOf(each)]!),
      ),
      emptyCost: costOf(1 - card.presence),
    };
  };
  const inColumns = tableau.columns.flatMap((all, column) => {
    const cards = all.filter(({ presence }) => presence > LEAST_PRESENCE);
    return cards.map((card, row) => {
      const next = cards.slice(row + 1).find(({ presence }) => presence >= LIKELY);
      return slotOf(column, { ...card, left: xs[column]! - edges.inset, width: edges.width }, next);
    });
  });
  return [...inColumns, ...loose.map((card) => slotOf(null, card))];
}
