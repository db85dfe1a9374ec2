import { type Card, KING, makeCard, type Suit, SUITS } from '../../../engine/cards.ts';
import { HOME, type Pile } from '../../../engine/piles.ts';
import { pileOf } from '../../../engine/position.ts';
import type { Board } from './board.ts';
import { drawFound } from './draw.ts';
import { cardAt, hasSetting, pileAt } from './elements.ts';

/** A mouse counts its clicks, so a double click can be told from two slow ones. `suit` is the foundation under the pointer. */
export type Tap = ({ readonly by: 'key' | 'finger' } | { readonly by: 'mouse'; readonly count: number }) & {
  readonly suit?: Suit | undefined;
};

/** The card that the last tap picked up or put back, if it did no more than that. */
let lastTouched: Card | undefined;

const playsOnFirstTap = (): boolean => hasSetting('tap-move');

export const lightRank = (board: Board, rank: number): void =>
  drawFound(
    board,
    SUITS.map((suit) => makeCard(rank, suit)),
  );

/** The card that one foundation needs next, or those of all four. */
export function lightNextHome(board: Board, only?: Suit): void {
  const { foundations } = board.position;
  const suits = SUITS.filter((suit) => suit === (only ?? suit) && foundations[suit] !== KING);
  board.hold();
  drawFound(
    board,
    suits.map((suit) => makeCard((foundations[suit] ?? 0) + 1, suit)),
  );
}

function tapElsewhere(board: Board, pile: Pile, card: Card | undefined, mayPickUp: boolean): void {
  const reason = board.put(pile);
  // The player may only have changed their mind, so the card that they tapped is picked up, and the reason stays.
  if (!reason || !mayPickUp || card === undefined || !board.card(card).dataset.to) return;
  board.hold(card);
  board.say('problem', reason);
  lastTouched = card;
}

/** What a click, a tap or Enter on a card or a pile does. */
export function tap(board: Board, target: Element, how: Tap): void {
  const { held } = board;
  const pile = pileAt(target);
  const card = cardAt(target);
  const isDouble = how.by === 'mouse' && how.count === 2;
  const playsAtOnce = how.by !== 'key' && playsOnFirstTap();
  const touched = lastTouched;
  lastTouched = undefined;

  // The first half of a double click may have moved a card, and the second must not move another.
  if (isDouble && (card === undefined || card !== touched)) return board.hold(held);
  if (pile === HOME && held === undefined) return lightNextHome(board, how.suit);
  if (!board.isPlayable) return board.hold();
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
