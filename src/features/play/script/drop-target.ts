import { all, canGoTo, cardsIn, isStale, pileOf, table } from './board.ts';

/** How far outside a pile a drop still counts, as a share of a card's width. */
const REACH = 0.25;

/**
 * The pile that a dragged card was meant for. A legal pile that it touches beats a nearer one that is not,
 * unless the card is mostly over the pile that it came from.
 */
export function dropTarget(card: HTMLElement, pointer: PointerEvent): string | undefined {
  const face = (card.firstElementChild as Element).getBoundingClientRect();
  const reach = face.width * REACH;
  const touched = all('[data-pile]', table)
    .map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const width = Math.min(face.right, right + reach) - Math.max(face.left, left - reach);
      const height = Math.min(face.bottom, bottom + reach) - Math.max(face.top, top - reach);
      const isUnderPointer =
        pointer.x >= left && pointer.x <= right && pointer.y >= top && pointer.y <= bottom;
      return {
        pile: pileOf(element),
        claim: isUnderPointer ? Infinity : Math.max(0, width) * Math.max(0, height),
      };
    })
    .filter(({ claim }) => claim > 0)
    .sort((a, b) => b.claim - a.claim)
    .map(({ pile }) => pile);

  const [nearest] = touched;
  if (nearest === pileOf(card)) return undefined;
  // With the destinations out of date, one thing still shows without any rule: which cells are taken.
  const isOpen = (pile: string): boolean =>
    isStale() ? !/[a-gk]/.test(pile) || cardsIn(pile).length === 0 : canGoTo(card, pile);
  return touched.find((pile) => pile !== pileOf(card) && isOpen(pile)) ?? nearest;
}
