// Brings the server's markup in line with a game, from the same view models that the server draws.
import { type Game, positionOf } from '../../../engine/game.ts';
import { HOME } from '../../../engine/piles.ts';
import type { BoardWords } from '../narrate.ts';
import { emptyColumnLimit, type StatusView } from '../status-view.ts';
import { cardAttributes, type Mark, pileAttributes, type PileView, tableView } from '../table-view.ts';
import { all, byId, cardElement, radioOf, setAttributes, setText, showTemplate } from './elements.ts';

function drawPile(t: BoardWords, view: PileView): void {
  const stack = byId(`stack-${view.pile}`);
  const { pile, button } = pileAttributes(t, view);
  setAttributes(byId(`pile-${view.pile}`), pile);
  setAttributes(byId(`to-${view.pile}`), button);

  // From the open end, so that the cards that stay are not touched. Those that leave are taken by their new pile.
  let above: Element | null = null;
  for (const each of view.cards.toReversed()) {
    const element = cardElement(each.card);
    if (
      element.parentNode !== stack ||
      (above && element.compareDocumentPosition(above) & Node.DOCUMENT_POSITION_PRECEDING)
    )
      stack.insertBefore(element, above);
    above = element;
    const { card, radio } = cardAttributes(t, each, view.pile !== HOME);
    setAttributes(element, card);
    setAttributes(radioOf(each.card), radio);
  }
}

export function drawTable(t: BoardWords, game: Game, marks: readonly Mark[] = []): void {
  const { cells, home, columns } = tableView(game.rules, positionOf(game), marks);
  for (const pile of [...cells, ...columns, home]) drawPile(t, pile);
}

export function drawStatus(t: BoardWords, { state, moves, carry, idle, impasse }: StatusView): void {
  setAttributes(byId('board'), { 'data-state': state });
  setText('move-count', moves);
  setText('carry-onto', carry.ontoCard);
  setText('carry-empty', emptyColumnLimit(carry));
  setText('why-blocked', t.narration.blocked(carry));
  for (const [name, isIdle] of Object.entries(idle)) {
    for (const control of all(`#do-${name}`)) setAttributes(control, { 'aria-disabled': isIdle && 'true' });
  }
  showTemplate('impasse', impasse);
}
