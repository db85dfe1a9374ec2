// Uses that the buried cards may be those of a numbered deal, which then tells the suits that the picture hides.
import type { Card } from '../engine/cards.ts';
import { dealPosition } from '../engine/deals.ts';
import { buriedCards, recogniseDeal } from '../engine/recognise.ts';
import { FREECELL } from '../engine/rules.ts';
import { type Board, boardOf } from './board.ts';
import type { Slot } from './slots.ts';

/** All the rows are tried, and then each half of them, so that one misread card does not hide the deal. */
const ROWS_TO_TRY: readonly ((row: number) => boolean)[] = [
  () => true,
  (row) => row % 2 === 0,
  (row) => row % 2 === 1,
];

/** What it costs to differ from the deal. It settles a doubt, but a card that plainly differs stays, and is marked. */
const UNLIKE_DEAL = 5;

/** The buried cards, with their places. */
const buriedOf = ({ position }: Board): { card: Card; column: number; row: number }[] =>
  buriedCards(position.columns).flatMap((cards, column) => cards.map((card, row) => ({ card, column, row })));

function findDeal({ position, doubtful }: Board): number | null {
  const buried = buriedCards(position.columns);
  for (const isTried of ROWS_TO_TRY) {
    const deal = recogniseDeal(
      buried.map((cards) =>
        cards.map((card, row) => (isTried(row) && !doubtful.includes(card) ? card : null)),
      ),
    );
    if (deal !== null) return deal;
  }
  return null;
}

/** The board read again in the light of its deal, if it has one. The deal is named only if every buried card agrees. */
export function withDeal(board: Board, slots: readonly Slot[]): Board & { readonly deal: number | null } {
  const deal = findDeal(board);
  if (deal === null) return { ...board, deal };
  const dealt = dealPosition(deal, FREECELL).columns;
  const expected = new Map(
    buriedOf(board).map(({ card, column, row }) => [board.placed.get(card)?.slot, dealt[column]![row]]),
  );
  const guided = slots.map((slot) => {
    const wanted = expected.get(slot);
    if (wanted === undefined) return slot;
    const costs = slot.costs.map((cost, card) => (card === wanted ? cost / 2 : cost + UNLIKE_DEAL));
    return { ...slot, costs, emptyCost: slot.emptyCost + UNLIKE_DEAL };
  });
  const again = boardOf(guided) ?? board;
  const unlike = buriedOf(again)
    .filter(({ card, column, row }) => dealt[column]![row] !== card)
    .map(({ card }) => card);
  const doubtful = [...new Set([...again.doubtful, ...unlike])].sort((a, b) => a - b);
  return { ...again, doubtful, deal: unlike.length === 0 ? deal : null };
}
