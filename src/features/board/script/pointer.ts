import type { Card } from '../../../engine/cards.ts';
import { cardsIn, pileOf } from '../../../engine/position.ts';
import { dropTarget } from './drop-target.ts';
import { byId, cardAt, cardElement, table } from './elements.ts';
import type { LiveBoard } from './live-board.ts';
import { playsOnFirstTap, type Tap, tap } from './taps.ts';

const LONG_PRESS_MS = 400;
/** In pixels. A card follows the pointer almost at once, but until it has gone further the press is still a tap. */
const STILL = 4;
const TAP_SLIDE = 14;

/** A press that was dealt with when it ended may still be followed by a click. */
let pressWasUsed = false;
let isMouse = false;

const tapOf = (count: number): Tap => (isMouse ? { by: 'mouse', count } : { by: 'finger' });

function follow(board: LiveBoard, card: Card | undefined, start: PointerEvent): void {
  const press = new AbortController();
  const { game } = board;
  const cards =
    card !== undefined && board.canLift(card) ? cardsIn(board.position, pileOf(board.position, card)) : [];
  const run = cards.slice(cards.indexOf(card as Card)).map(cardElement);
  let furthest = 0;

  const longPress = setTimeout(() => {
    if (card === undefined || !playsOnFirstTap()) return;
    pressWasUsed = true;
    board.hold(card);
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
    const pile = counts && run[0] && dropTarget(run[0]);
    board.animate(table, () => {
      for (const lifted of run) {
        lifted.removeAttribute('style');
        lifted.classList.remove('dragged');
      }
    });
    const wasHeldLong = pressWasUsed;
    pressWasUsed = true;
    if (furthest <= TAP_SLIDE)
      return counts && !wasHeldLong ? tap(board, start.target as Element, tapOf(1)) : undefined;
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

export function listenToPointer(board: LiveBoard): void {
  table.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressWasUsed = false;
    isMouse = event.pointerType === 'mouse';
    // A lit pile's button lies over its cards.
    const card = document
      .elementsFromPoint(event.x, event.y)
      .map(cardAt)
      .find((each) => each !== undefined);
    follow(board, card, event);
  });

  byId('move').addEventListener('click', (event) => {
    const target = event.target as Element;
    const wasUsed = event.detail > 0 && pressWasUsed;
    if (!table.contains(target)) return target === event.currentTarget && !wasUsed ? board.hold() : undefined;
    // The script plays the move, so the button must not. A radio's own click may stand.
    if (target.matches('button')) event.preventDefault();
    if (!wasUsed) tap(board, target, event.detail > 0 ? tapOf(event.detail) : { by: 'key' });
    else if (target instanceof HTMLInputElement && cardAt(target) !== board.held) event.preventDefault();
  });

  // Holding a card shows it whole, or selects it, instead of opening the browser's menu.
  table.addEventListener('contextmenu', (event) => {
    if (cardAt(event.target as Element) !== undefined) event.preventDefault();
  });
}
