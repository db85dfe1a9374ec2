import { type Card, rankOf, SUIT_LETTERS } from '../../../engine/cards.ts';
import type { Pile } from '../../../engine/piles.ts';
import { cardsFrom } from '../../../engine/position.ts';
import { animateChange } from './animate.ts';
import type { Board } from './board.ts';
import { all, cardAt, pileAt } from './elements.ts';
import { lightRank, type Tap, tap } from './taps.ts';

const LONG_PRESS_MS = 400;
/** In pixels. A card follows the pointer almost at once, but until it has gone further the press is still a tap. */
const STILL = 4;
const TAP_SLIDE = 14;
/** Shares of a card's width and height that, over one pile, leave no doubt. */
const SQUARELY = { across: 0.75, down: 0.5 };
/** How far outside a pile a drop still counts, as a share of a card's width. */
const REACH = 0.25;

/** A press that was dealt with when it ended may still be followed by a click. */
let pressWasUsed = false;
let isMouse = false;

function tapAt({ x, y }: MouseEvent, count: number): Tap {
  const slot = document.elementsFromPoint(x, y).find((element) => element.matches('[data-suit]'));
  const suit = slot && SUIT_LETTERS.indexOf(slot.getAttribute('data-suit') ?? '');
  return isMouse ? { by: 'mouse', count, suit } : { by: 'finger', suit };
}

/** A card dropped squarely on a pile means that pile. Otherwise a legal pile that it touches beats a nearer one. */
function dropTarget({ table }: Board, card: HTMLElement): Pile | undefined {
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

function follow(board: Board, card: Card | undefined, start: PointerEvent): void {
  const press = new AbortController();
  const { game } = board;
  const lifts = board.isPlayable && card !== undefined && board.canLift(card);
  const run = lifts ? cardsFrom(board.position, card).map((each) => board.card(each)) : [];
  let furthest = 0;

  // With a card in the hand, a slow press is still a tap on its destination.
  const longPress = setTimeout(() => {
    if (card === undefined || board.held !== undefined) return;
    pressWasUsed = true;
    board.hold(lifts ? card : undefined);
    lightRank(board, rankOf(card));
  }, LONG_PRESS_MS);

  function move(event: PointerEvent): void {
    const [x, y] = [event.pageX - start.pageX, event.pageY - start.pageY];
    furthest = Math.max(furthest, Math.hypot(x, y));
    if (furthest <= STILL || board.game !== game) return;
    if (furthest > TAP_SLIDE && run[0] && board.held !== card) board.hold(card);
    for (const lifted of run) {
      for (const flight of lifted.getAnimations()) flight.cancel();
      lifted.classList.add('dragged');
      lifted.style.translate = `${x}px ${y}px`;
    }
  }

  function drop(event: PointerEvent): void {
    clearTimeout(longPress);
    press.abort();
    if (furthest <= STILL) return;
    // A key may have changed the game under the hand.
    const counts = event.type === 'pointerup' && board.game === game;
    const pile = counts && run[0] && dropTarget(board, run[0]);
    animateChange(board, board.game, () => {
      for (const lifted of run) {
        lifted.removeAttribute('style');
        lifted.classList.remove('dragged');
      }
    });
    const wasHeldLong = pressWasUsed;
    pressWasUsed = true;
    if (furthest <= TAP_SLIDE)
      return counts && !wasHeldLong ? tap(board, start.target as Element, tapAt(start, 1)) : undefined;
    if (pile) board.put(pile);
    else board.hold();
  }

  const listeners = { pointermove: move, pointerup: drop, pointercancel: drop };
  for (const [type, listener] of Object.entries(listeners)) {
    const ofThisPointer = (event: Event): void => {
      if ((event as PointerEvent).pointerId === start.pointerId) listener(event as PointerEvent);
    };
    document.addEventListener(type, ofThisPointer, { signal: press.signal });
  }
}

export function listenToPointer(board: Board): void {
  const { table } = board;
  table.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressWasUsed = false;
    isMouse = event.pointerType === 'mouse';
    // A lit pile's button lies over its cards.
    const under = document.elementsFromPoint(event.x, event.y).map(cardAt);
    follow(
      board,
      under.find((each) => each !== undefined),
      event,
    );
  });

  board.part('move').addEventListener('click', (event) => {
    const target = event.target as Element;
    const wasUsed = event.detail > 0 && pressWasUsed;
    if (!table.contains(target)) return target === event.currentTarget && !wasUsed ? board.hold() : undefined;
    // The script plays the move, so the button must not. A radio's own click may stand.
    if (target.matches('button')) event.preventDefault();
    if (!wasUsed) tap(board, target, event.detail > 0 ? tapAt(event, event.detail) : { by: 'key' });
    else if (target instanceof HTMLInputElement && cardAt(target) !== board.held) event.preventDefault();
  });

  // Holding a card shows it whole and lights its rank, instead of opening the browser's menu.
  table.addEventListener('contextmenu', (event) => {
    if (cardAt(event.target as Element) !== undefined) event.preventDefault();
  });
}
