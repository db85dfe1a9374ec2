import { animateChange } from '../../board/browser.ts';
import { form, isStale, liftableAt, nameOf, runOf, table } from './board.ts';
import { dropTarget } from './drop-target.ts';
import { holdReplies, sendIntent } from './queue.ts';
import { select, showSelection } from './selection.ts';
import { playsOnFirstTap, tap } from './taps.ts';

const LONG_PRESS_MS = 400;

/** Fingers wobble more than mice. */
const slackOf = ({ pointerType }: PointerEvent): number => (pointerType === 'mouse' ? 5 : 9);

/** A drag or a long press ends in a click, which is not a tap. */
let pressWasUsed = false;

function follow(card: HTMLElement, start: PointerEvent): void {
  const press = new AbortController();
  let run: HTMLElement[] = [];

  const longPress = setTimeout(() => {
    if (!playsOnFirstTap()) return;
    pressWasUsed = true;
    select(card);
  }, LONG_PRESS_MS);

  function lift(): void {
    clearTimeout(longPress);
    pressWasUsed = true;
    holdReplies(new Promise((release) => press.signal.addEventListener('abort', release)));
    select(card);
    run = runOf(card);
    for (const lifted of run) {
      for (const flight of lifted.getAnimations()) flight.cancel();
      lifted.classList.add('dragged');
    }
  }

  function move(event: PointerEvent): void {
    const [x, y] = [event.pageX - start.pageX, event.pageY - start.pageY];
    const canLift = liftableAt(card) && (isStale() || 'lifts' in card.dataset);
    if (run.length === 0 && canLift && Math.hypot(x, y) > slackOf(start)) lift();
    for (const lifted of run) lifted.style.translate = `${x}px ${y}px`;
  }

  function drop(event: PointerEvent): void {
    clearTimeout(longPress);
    press.abort();
    if (run.length === 0) return;
    const pile = event.type === 'pointerup' && dropTarget(card, event);
    animateChange(table, () => {
      for (const lifted of run) {
        lifted.removeAttribute('style');
        lifted.classList.remove('dragged');
      }
    });
    if (pile) sendIntent(`${nameOf(card)}-${pile}`);
    else select();
  }

  const listeners = { pointermove: move, pointerup: drop, pointercancel: drop };
  for (const [type, listener] of Object.entries(listeners)) {
    const ofThisPointer = (event: Event): void => {
      if ((event as PointerEvent).pointerId === start.pointerId) listener(event as PointerEvent);
    };
    document.addEventListener(type, ofThisPointer, { signal: press.signal });
  }
}

export function listenToPointer(): void {
  table.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressWasUsed = false;
    // A lit pile's button lies over its cards.
    const card = document.elementsFromPoint(event.x, event.y).map(liftableAt).find(Boolean);
    if (card) follow(card, event);
  });

  form.addEventListener('click', (event) => {
    const target = event.target as Element;
    if (!table.contains(target)) return target === form ? select() : undefined;
    // The script sends the move, so the button must not. A radio's own click may stand.
    if (target.matches('button')) event.preventDefault();
    const byPointer = event.detail > 0;
    if (byPointer && pressWasUsed) showSelection();
    else tap(target, byPointer);
  });

  // Holding a card shows it whole, or selects it, instead of opening the browser's menu.
  table.addEventListener('contextmenu', (event) => {
    if (liftableAt(event.target as Element)) event.preventDefault();
  });
}
