import { type Card, DECK } from './cards.ts';
import { dealPosition, INCREMENT, MULTIPLIER, shuffleDraws } from './deals.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

export const RECOGNISED_DEALS = 1_000_000;

/**
 * The deals whose first card is `card`. The first draw is bits 16 to 30 of MULTIPLIER × deal + INCREMENT, and the
 * card is that draw modulo 52. So each fitting draw, at each wrap past 2^31, is a span of products that holds
 * at most one deal.
 */
export function dealsOpeningWith(card: Card): number[] {
  const deals: number[] = [];
  for (let wrap = 0; wrap <= MULTIPLIER * RECOGNISED_DEALS + INCREMENT; wrap += 2 ** 31) {
    for (let draw = card; draw < 2 ** 15; draw += 52) {
      const low = wrap + draw * 2 ** 16 - INCREMENT;
      const deal = Math.ceil(low / MULTIPLIER);
      if (deal * MULTIPLIER < low + 2 ** 16 && deal >= 1 && deal <= RECOGNISED_DEALS) deals.push(deal);
    }
  }
  return deals;
}

/** The draws that deal these cards first: each one's place among the cards that are left. */
function drawsFor(cards: readonly Card[]): number[] {
  const deck = [...DECK];
  return cards.map((card) => {
    const index = deck.indexOf(card);
    deck[index] = deck.at(-1) as Card;
    deck.pop();
    return index;
  });
}

const layoutKey = ({ columns, cells }: Position): string => JSON.stringify([columns, cells]);

/** The deal that starts with this position: one of the first million, -1, -2, or one of `alsoTry`. */
export function recogniseDeal(
  position: Position,
  rules: Rules,
  alsoTry: readonly number[] = [],
): number | null {
  if (position.columns.some((column) => column.length < 6)) return null;
  const firstRow = position.columns.map((column) => column[0] as Card);
  const wanted = drawsFor(firstRow);
  const likely = dealsOpeningWith(firstRow[0] as Card).filter((deal) => {
    const draw = shuffleDraws(deal);
    return wanted.every((index, dealt) => draw() % (52 - dealt) === index);
  });
  const key = layoutKey(position);
  return [...likely, -1, -2, ...alsoTry].find((deal) => layoutKey(dealPosition(deal, rules)) === key) ?? null;
}
