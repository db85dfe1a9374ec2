import type { Card } from '../../../engine/cards.ts';
import { HOME } from '../../../engine/piles.ts';
import { all, pileAt, type ShownBoard } from './elements.ts';

/** A pile's stops for the arrow keys, buried card first. An empty pile, and home, have only their button. */
function stopsIn(board: ShownBoard, pile: string): HTMLElement[] {
  const radios = pile === HOME ? [] : all('input', board.part(`stack-${pile}`));
  return radios.length > 0 ? radios : all(':scope > button', board.part(`pile-${pile}`));
}

export function focusPile(board: ShownBoard, pile: string): void {
  stopsIn(board, pile).at(-1)?.focus({ preventScroll: true });
}

export function focusCard(board: ShownBoard, card: Card): void {
  board.card(card).querySelector('input')?.focus({ preventScroll: true });
}

/** Moving an element can drop the focus. This puts it back, or on the same pile. */
export function keepingFocus(board: ShownBoard, change: () => void): void {
  const focused = document.activeElement as HTMLElement | null;
  const pile = focused && pileAt(focused);
  change();
  if (!focused || focused === document.body) return;

  // A radio that is hidden has gone home.
  if (!focused.isConnected || focused.closest('[hidden]')) focusPile(board, pile || '1');
  else if (document.activeElement !== focused) focused.focus({ preventScroll: true });
}

/** The nearest pile in a direction, by where it is drawn, since the layout changes with the screen and the hand. */
function pileToward(board: ShownBoard, pile: string, dx: number, dy: number): string | undefined {
  const from = board.part(`pile-${pile}`).getBoundingClientRect();
  const candidates = all('[data-pile]', board.table).flatMap((element) => {
    const to = element.getBoundingClientRect();
    const [x, y] = [to.left - from.left, to.top - from.top];
    const ahead = x * dx + y * dy;
    const aside = Math.abs(dx ? y : x);
    return ahead > 2 ? [{ name: pileAt(element), cost: ahead + aside * (dx ? 20 : 1) }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.name;
}

export function moveFocus(board: ShownBoard, dx: number, dy: number): void {
  const focused = document.activeElement as HTMLElement;
  const pile = pileAt(focused);
  if (!pile) return focusPile(board, '1');

  const stops = stopsIn(board, pile);
  const index = stops.includes(focused) ? stops.indexOf(focused) : stops.length;
  const next = dy ? stops[index + dy] : undefined;
  if (next) next.focus({ preventScroll: true });
  else focusPile(board, pileToward(board, pile, dx, dy) ?? pile);
}

/** Brings the player back from elsewhere on the page. */
export function returnToTable(board: ShownBoard, card?: Card): void {
  scrollTo(0, 0);
  if (card !== undefined) focusCard(board, card);
  else if (!board.part('move').contains(document.activeElement)) focusPile(board, '1');
}
