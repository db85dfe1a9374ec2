import type { Card } from '../../../engine/cards.ts';
import type { Pile } from '../../../engine/piles.ts';
import { pileOf } from '../../../engine/position.ts';
import { byId, cardAt, cardElement, hasSetting, pileAt } from './elements.ts';
import type { LiveBoard } from './live-board.ts';

/** A mouse counts its clicks, so a double click can be told from two slow ones. */
export type Tap = { readonly by: 'key' | 'finger' } | { readonly by: 'mouse'; readonly count: number };

/** The card that the last tap picked up or put back, if it did no more than that. */
let lastTouched: Card | undefined;

export const playsOnFirstTap = (): boolean => hasSetting('tap-move');

function tapElsewhere(board: LiveBoard, pile: Pile, card: Card | undefined, mayPickUp: boolean): void {
  const reason = board.put(pile);
  // The player may only have changed their mind, so the card that they tapped is picked up, and the reason stays.
  if (!reason || !mayPickUp || card === undefined || !cardElement(card).dataset.to) return;
  board.hold(card);
  byId('problem').textContent = reason;
  lastTouched = card;
}

/** What a click, a tap or Enter on a card or a pile does. */
export function tap(board: LiveBoard, target: Element, how: Tap): void {
  const { held } = board;
  const pile = pileAt(target);
  const card = cardAt(target);
  const isDouble = how.by === 'mouse' && how.count === 2;
  const playsAtOnce = how.by !== 'key' && playsOnFirstTap();
  const touched = lastTouched;
  lastTouched = undefined;

  // The first half of a double click may have moved a card, and the second must not move another.
  if (isDouble && (card === undefined || card !== touched)) return board.hold(held);
  if (typeof held === 'string' && pile) return void board.put(pile === held ? 'best' : pile);
  const isElsewhere = typeof held === 'number' && pile && pile !== pileOf(board.position, held);
  if (isElsewhere && (card === undefined || board.canLift(held)))
    return tapElsewhere(board, pile, card, !playsAtOnce);
  if (card === undefined) return board.hold();
  if (isDouble || playsAtOnce || (card === held && how.by !== 'mouse'))
    return void board.act({ kind: 'move', card, to: 'best' });
  board.hold(card === held ? undefined : card);
  lastTouched = card;
}
