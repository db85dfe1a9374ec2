// Uses that there are exactly 52 cards. For each likely height of the foundations, the cards that are not home, and the
// top card of each foundation, are shared out among the slots.
import { type Card, DECK, KING, makeCard, rankOf, suitOf, SUITS } from '../engine/cards.ts';
import { FREECELL } from '../engine/rules.ts';
import { match } from './matching.ts';
import { sum, upTo } from './numbers.ts';
import type { Slot } from './slots.ts';

export interface Arrangement {
  readonly foundations: readonly number[];
  /** By slot: its card, or null if it holds none. */
  readonly cards: readonly (Card | null)[];
  /** Cards that must be in play, or on top of a foundation, but have no slot. */
  readonly unseen: readonly Card[];
  readonly cost: number;
  /** By slot: what it would cost more to give it another card. */
  readonly margins: () => number[];
}

// Costs, in the slots' units.
const UNSEEN_IN_PLAY = 12;
const UNSEEN_AT_HOME = 8;
const CELL_TOO_MANY = 12;
const ACE_IN_CELL = 4.5;
const CELLS_AT_RIGHT = 1;
const CELLS_AMONG_FOUNDATIONS = 10;

/** Bounds the time for a picture that is hard to read. */
const MOST_TRIED = 80;

/** Foundations whose rough cost is this far above the least are not worth a matching. */
const HOPELESS = 30;

/** Cells and foundations are on opposite sides of the table, or else one above the other. */
function layoutCost(cells: readonly Slot[], homes: readonly Slot[]): number {
  const isSplit = (side: number): boolean =>
    cells.every(({ x }) => x * side > 0) && homes.every(({ x }) => x * side < 0);
  if (isSplit(-1)) return 0;
  const isAbove = (upper: readonly Slot[], lower: readonly Slot[]): boolean =>
    upper.length > 0 &&
    lower.length > 0 &&
    upper.every((one) => lower.every((other) => other.y - one.y > 0.7));
  return isSplit(1) || isAbove(cells, homes) || isAbove(homes, cells)
    ? CELLS_AT_RIGHT
    : CELLS_AMONG_FOUNDATIONS;
}

function arrange(slots: readonly Slot[], foundations: readonly number[]): Arrangement {
  const aboveHome = (card: Card): number => rankOf(card) - foundations[suitOf(card)]!;
  const shown = DECK.filter((card) => aboveHome(card) >= 0);
  const unseenCost = (card: Card): number => (aboveHome(card) > 0 ? UNSEEN_IN_PLAY : UNSEEN_AT_HOME);
  const { chosen, cost, margins } = match(
    slots.map(({ column, costs, emptyCost }) =>
      shown.map((card) =>
        column !== null && aboveHome(card) === 0 ? 0 : costs[card]! - emptyCost - unseenCost(card),
      ),
    ),
  );
  const cards = chosen.map((index) => (index === null ? null : shown[index]!));
  const unseen = shown.filter((card) => !cards.includes(card));
  const looseWith = (isWanted: (card: Card) => boolean): Slot[] =>
    slots.filter(({ column }, at) => column === null && cards[at] !== null && isWanted(cards[at]!));
  const cells = looseWith((card) => aboveHome(card) > 0);
  const inCells = cells.length + unseen.filter((card) => aboveHome(card) > 0).length;
  const costs = [
    cost + sum(slots.map(({ emptyCost }) => emptyCost)) + sum(shown.map(unseenCost)),
    CELL_TOO_MANY * Math.max(0, inCells - FREECELL.cells),
    ACE_IN_CELL * looseWith((card) => rankOf(card) === 1 && aboveHome(card) > 0).length,
    layoutCost(
      cells,
      looseWith((card) => aboveHome(card) === 0),
    ),
  ];
  return { foundations, cards, unseen, cost: sum(costs), margins };
}

/** The heights of a suit's foundation with a rough cost for each, which lets slots share a card. */
function roughHeights(slots: readonly Slot[], suit: number): { height: number; cost: number }[] {
  const loose = slots.filter(({ column }) => column === null);
  const least = (among: readonly Slot[], rank: number, most: number): number =>
    Math.min(most, ...among.map(({ costs }) => costs[makeCard(rank, suit)]!));
  return upTo(KING + 1)
    .map((height) => {
      // A card that is plainly in a column speaks against any height that covers it.
      const costs = upTo(KING).map((index) => {
        const seen = least(slots, index + 1, UNSEEN_IN_PLAY);
        return index < height ? Math.max(0, 4 - seen) : seen;
      });
      return {
        height,
        cost: sum(costs) + (height > 0 ? least(loose, height, UNSEEN_AT_HOME) - costs[height - 1]! : 0),
      };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 5);
}

/** The cheapest first. */
export function likelyArrangements(slots: readonly Slot[]): Arrangement[] {
  let choices = [{ heights: [] as number[], cost: 0 }];
  for (const suit of SUITS) {
    const heights = roughHeights(slots, suit);
    choices = choices.flatMap((choice) =>
      heights.map(({ height, cost }) => ({ heights: [...choice.heights, height], cost: choice.cost + cost })),
    );
  }
  choices.sort((a, b) => a.cost - b.cost);
  return choices
    .filter(({ cost }) => cost < choices[0]!.cost + HOPELESS)
    .slice(0, MOST_TRIED)
    .map(({ heights }) => arrange(slots, heights))
    .sort((a, b) => a.cost - b.cost);
}
