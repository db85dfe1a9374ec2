import type { Pile } from '../../../engine/piles.ts';
import { all, pileAt, table } from './elements.ts';

/** Shares of a card's width and height that, over one pile, leave no doubt. */
const SQUARELY = { across: 0.75, down: 0.5 };
/** How far outside a pile a drop still counts, as a share of a card's width. */
const REACH = 0.25;

/** A card dropped squarely on a pile means that pile. Otherwise a legal pile that it touches beats a nearer one. */
export function dropTarget(card: HTMLElement): Pile | undefined {
  const face = (card.querySelector('.face') as Element).getBoundingClientRect();
  const touched = all('[data-pile]', table)
    .map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const across = (Math.min(face.right, right) - Math.max(face.left, left)) / face.width;
      const down = (Math.min(face.bottom, bottom) - Math.max(face.top, top)) / face.height;
      return { pile: pileAt(element) as Pile, across, down };
    })
    .filter(({ across, down }) => across > -REACH && down > -REACH)
    .sort((a, b) => (b.across + REACH) * (b.down + REACH) - (a.across + REACH) * (a.down + REACH));

  const [nearest] = touched;
  if (!nearest || nearest.pile === pileAt(card)) return undefined;
  if (nearest.across >= SQUARELY.across && nearest.down >= SQUARELY.down) return nearest.pile;
  return (touched.find(({ pile }) => card.dataset.to?.includes(pile)) ?? nearest).pile;
}
