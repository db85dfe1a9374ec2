import { all, byId, cardsIn, HOME, pileOf, table } from './board.ts';

/** A pile's stops for the arrow keys, buried card first. An empty pile, and home, have only their button. */
function stopsIn(pile: string): HTMLElement[] {
  const radios = pile === HOME ? [] : cardsIn(pile).flatMap((card) => all('input', card));
  return radios.length > 0 ? radios : all(`#to-${pile}`);
}

export function focusPile(pile: string): void {
  stopsIn(pile).at(-1)?.focus({ preventScroll: true });
}

/** Moving or morphing an element can drop the focus. This puts it back, or on the same pile. */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const pile = focused && pileOf(focused);
  change();
  if (!focused || focused === document.body) return;

  const successor = focused.isConnected ? (focused as HTMLElement) : byId(focused.id);
  if (successor?.offsetParent) successor.focus({ preventScroll: true });
  else focusPile(pile || '1');
}

/** The nearest pile in a direction, by where it is drawn, since the layout changes with the screen and the hand. */
function pileToward(pile: string, dx: number, dy: number): string | undefined {
  const cornerOf = (name: string): DOMRect => (byId(`pile-${name}`) as HTMLElement).getBoundingClientRect();
  const from = cornerOf(pile);
  const candidates = all('[data-pile]', table).flatMap((element) => {
    const to = element.getBoundingClientRect();
    const [x, y] = [to.left - from.left, to.top - from.top];
    const ahead = x * dx + y * dy;
    const aside = Math.abs(dx ? y : x);
    return ahead > 2 ? [{ name: pileOf(element), cost: ahead + aside * (dx ? 20 : 1) }] : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.name;
}

export function moveFocus(dx: number, dy: number): void {
  const focused = document.activeElement as HTMLElement;
  const pile = pileOf(focused);
  if (!pile) return focusPile('1');

  const stops = stopsIn(pile);
  const index = stops.includes(focused) ? stops.indexOf(focused) : stops.length;
  const next = dy ? stops[index + dy] : undefined;
  if (next) next.focus({ preventScroll: true });
  else focusPile(pileToward(pile, dx, dy) ?? pile);
}
