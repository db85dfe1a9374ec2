// Turns the cheapest arrangement into a position, and says which of its cards are in doubt.
import { type Card, DECK, rankOf, suitOf } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { buriedCards } from '../engine/recognise.ts';
import { FREECELL } from '../engine/rules.ts';
import { type Arrangement, likelyArrangements } from './arrangements.ts';
import { bestOf, upTo } from './numbers.ts';
import type { Slot } from './slots.ts';

export interface Board {
  readonly position: Position;
  readonly doubtful: readonly Card[];
  /** By card: the slot that it was given, and how much more any other choice for that slot would cost. */
  readonly placed: ReadonlyMap<Card, { readonly slot: Slot; readonly margin: number }>;
}

/** A card is certain only if every reading that moves it costs this much more, which is odds of 50 to 1. */
const SURE_MARGIN = 3.9;

/** A card that costs this much in its slot is there only for want of a better. */
const FORCED_COST = 6;

/** With more cards than this unaccounted for, it is another game or no game. */
const MOST_UNEXPLAINED = 4;

/** So it is if half of the cards cost more than this, which a hidden suit alone does not. */
const LEGIBLE_COST = 2.5;

/** The cards in the order of their slots, each in the cell nearest to where it lies if the cells are a row of four. */
function fillCells(held: readonly { card: Card; slot: Slot }[]): (Card | null)[] {
  const isRow = held.every(({ slot }) => slot.y < -0.5 || Math.abs(slot.x) < 4.3);
  const wanted = ({ x, y }: Slot): number => (isRow ? (x < 0 ? x + 3.75 : x - 0.75) : y / 1.35);
  const cells = new Array<Card | null>(FREECELL.cells).fill(null);
  let next = 0;
  held
    .toSorted((a, b) => wanted(a.slot) - wanted(b.slot))
    .forEach(({ card, slot }, at) => {
      next = Math.min(Math.max(next, Math.round(wanted(slot))), cells.length - held.length + at);
      cells[next++] = card;
    });
  return cells;
}

/** Where a card is in an arrangement: the index of its slot, or -1 at home, or -2 unseen. */
function whereIs(card: Card, { foundations, cards }: Arrangement): number {
  if (rankOf(card) <= foundations[suitOf(card)]!) return -1;
  return cards.includes(card) ? cards.indexOf(card) : -2;
}

/** Undefined if the slots are not the cards of a game of FreeCell. */
export function boardOf(slots: readonly Slot[]): Board | undefined {
  const [best, ...others] = likelyArrangements(slots) as [Arrangement, ...Arrangement[]];
  const { foundations, cards, unseen } = best;
  const margins = best.margins();
  const placed = new Map(
    cards.flatMap((card, at) =>
      card === null ? [] : [[card, { slot: slots[at]!, margin: margins[at]! }] as const],
    ),
  );
  const inPlay = [...placed]
    .filter(([card]) => whereIs(card, best) >= 0)
    .map(([card, { slot }]) => ({ card, slot }));
  const columns = upTo(8).map((column) =>
    inPlay.filter(({ slot }) => slot.column === column).map(({ card }) => card),
  );
  const held = inPlay.filter(({ slot }) => slot.column === null);
  const doubtful = new Set(unseen);

  // What is left over goes to the cells while there is room, and then onto the shortest column, for the player to move.
  const surplus = held.splice(FREECELL.cells).map(({ card }) => card);
  const cells = fillCells(held);
  for (const card of [...surplus, ...unseen.filter((each) => whereIs(each, best) === -2)]) {
    doubtful.add(card);
    if (cells.includes(null)) cells[cells.indexOf(null)] = card;
    else bestOf(columns, ({ length }) => -length)!.push(card);
  }

  for (const [card, { slot, margin }] of placed)
    if (margin < SURE_MARGIN || slot.costs[card]! > FORCED_COST) doubtful.add(card);
  for (const other of others.filter(({ cost }) => cost < best.cost + SURE_MARGIN)) {
    for (const card of DECK) if (whereIs(card, other) !== whereIs(card, best)) doubtful.add(card);
  }
  // Something that looked like a card and was given none: doubt the card that it looked like.
  const leftOut = slots.filter(({ emptyCost }, at) => cards[at] === null && emptyCost > SURE_MARGIN);
  for (const { costs } of leftOut) doubtful.add(bestOf(DECK, (card) => -costs[card]!)!);
  // No play puts a card out of sequence below the last row that is dealt.
  const tooDeep = buriedCards(columns).flatMap((buried, column) => buried.slice(column < 4 ? 7 : 6));
  for (const card of tooDeep) doubtful.add(card);

  const unexplained = unseen.length + surplus.length + leftOut.length + tooDeep.length;
  const legible = [...placed].filter(([card, { slot }]) => slot.costs[card]! < LEGIBLE_COST);
  if (unexplained > MOST_UNEXPLAINED || legible.length <= placed.size / 2) return undefined;
  return {
    position: { columns, cells, foundations },
    doubtful: DECK.filter((card) => doubtful.has(card)),
    placed,
  };
}
