import type { Card } from '../../../engine/cards.ts';
import { HOME } from '../../../engine/piles.ts';
import { all, byId, pileAt, radioOf, table } from './elements.ts';

/** A pile's stops for the arrow keys, buried card first. An empty pile, and home, have only their button. */
function stopsIn(pile: string): HTMLElement[] {
  const radios = pile === HOME ? [] : all(`#stack-${pile} input`);
  return radios.length > 0 ? radios : all(`#to-${pile}`);
}

export function focusPile(pile: string): void {
  stopsIn(pile).at(-1)?.focus({ preventScroll: true });
}

/** Moving an element can drop the focus. This puts it back, or on the same pile. */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const pile = focused && pileAt(focused);
  change();
  if (!focused || focused === document.body) return;

  // A radio that is hidden has gone home.
  if (!focused.isConnected || (focused as HTMLElement).hidden) focusPile(pile || '1');
  else if (document.activeElement !== focused) (focused as HTMLElement).focus({ preventScroll: true });
}

/** The nearest pile in a direction, by where it is drawn, since the layout changes with the screen and the hand. */
function pileToward(pile: string, dx: number, dy: number): string | undefined {
  const cornerOf = (name: string): DOMRect => byId(`pile-${name}`).getBoundingClientRect();
  const from = cornerOf(pile);
  const candidates = all('[data-pile]', table).flatMap((element) => {
    const to = element.getBoundingClientRect();
    const [x, y] = [to.left - from.left, to.top - from.top];
    const ahead = x * dx + y * dy;
    const aside = Math.abs(dx ? y : x);
    return ahead > 2 ? [{ name: pileAt(element), cost: ahead + aside * (dx ? 20 : 1) }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.name;
}

export function moveFocus(dx: number, dy: number): void {
  const focused = document.activeElement as HTMLElement;
  const pile = pileAt(focused);
  if (!pile) return focusPile('1');

  const stops = stopsIn(pile);
  const index = stops.includes(focused) ? stops.indexOf(focused) : stops.length;
  const next = dy ? stops[index + dy] : undefined;
  if (next) next.focus({ preventScroll: true });
  else focusPile(pileToward(pile, dx, dy) ?? pile);
}

/** Brings the player back from elsewhere on the page. */
export function returnToTable(card?: Card): void {
  scrollTo(0, 0);
  if (card !== undefined) radioOf(card).focus({ preventScroll: true });
  else if (!byId('move').contains(document.activeElement)) focusPile('1');
}
