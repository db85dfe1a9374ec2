// Brings the server's markup in line with a game, from the same view models that the server draws.
import { type Card, SUIT_LETTERS, suitOf } from '../../../engine/cards.ts';
import { HOME } from '../../../engine/piles.ts';
import { cardsIn, pileOf, runLength, cardsFrom } from '../../../engine/position.ts';
import { capitalise } from '../../../ui/format.ts';
import { sayBlocked } from '../narrate.ts';
import type { StatusView } from '../status-view.ts';
import { cardAttributes, type Mark, pileAttributes, type PileView, tableView } from '../table-view.ts';
import { all, setAttributes, setText, type ShownBoard } from './elements.ts';

function drawPile(board: ShownBoard, view: PileView): void {
  const { t, isPlayable, idPrefix } = board;
  const stack = board.part(`stack-${view.pile}`);
  const { pile, button } = pileAttributes(t, view);
  setAttributes(stack.parentElement, pile);
  setAttributes(board.part(`to-${view.pile}`), button);

  // From the open end, so that the cards that stay are not touched. Those that leave are taken by their new pile.
  let above: Element | null = null;
  for (const each of view.cards.toReversed()) {
    const element = board.card(each.card);
    if (
      element.parentNode !== stack ||
      (above && element.compareDocumentPosition(above) & Node.DOCUMENT_POSITION_PRECEDING)
    )
      stack.insertBefore(element, above);
    above = element;
    const { card, radio } = cardAttributes(t, each, isPlayable && view.pile !== HOME, idPrefix);
    setAttributes(element, card);
    if (isPlayable) setAttributes(element.firstElementChild, radio);
  }
}

export function drawTable(board: ShownBoard, marks: readonly Mark[]): void {
  const { cells, home, columns } = tableView(board.game.rules, board.position, marks);
  for (const pile of [...cells, ...columns, home]) drawPile(board, pile);
}

export function drawStatus(board: ShownBoard, status: StatusView): void {
  const { state, moves, carry, idle, impasse } = status;
  setAttributes(board.root, { 'data-state': state });
  setText(board.part('move-count'), moves);
  setText(board.part('carry-onto'), carry.ontoCard);
  setText(board.part('carry-empty'), status.emptyColumnLimit);
  setText(board.part('why-blocked'), sayBlocked(board.t, carry));
  for (const [name, isIdle] of Object.entries(idle))
    setAttributes(board.part(`do-${name}`), { 'aria-disabled': isIdle && 'true' });
  setAttributes(board.part('impasse'), { 'data-impasse': impasse?.name, hidden: !impasse && '' });
  setText(board.part('impasse > span'), impasse?.text ?? '');
}

/** The cards in the hand, buried first. A pile that is held by its key gives its whole run. */
export function heldCards({ held, game, position }: ShownBoard): readonly Card[] {
  if (held === undefined) return [];
  if (typeof held === 'number') return cardsFrom(position, held);
  const cards = cardsIn(position, held);
  return cards.slice(-runLength(game.rules, cards));
}

/** Classes do here what `:has()` does without the script, at a fraction of its cost. */
export function drawHeld(board: ShownBoard): void {
  const { table } = board;
  for (const radio of all(':checked', table)) (radio as HTMLInputElement).checked = false;
  for (const marked of all('.held, .lit, .blocked, .wanted, .found', table))
    marked.classList.remove('held', 'lit', 'blocked', 'wanted', 'found');

  const cards = heldCards(board);
  const elements = cards.map((card) => board.card(card));
  for (const element of elements) element.classList.add('held');
  if (elements[0]) (elements[0].firstElementChild as HTMLInputElement).checked = true;
  const movers = typeof board.held === 'string' ? elements : elements.slice(0, 1);
  const pilesIn = (name: string): string[] =>
    movers.flatMap(({ dataset }) => dataset[name]?.split(' ') ?? []);
  const lit = pilesIn('to');
  const blocked = pilesIn('blocked').filter((pile) => !lit.includes(pile));
  for (const pile of lit) board.part(`pile-${pile}`).classList.add('lit');
  for (const pile of blocked) board.part(`pile-${pile}`).classList.add('blocked');
  if (lit.includes(HOME))
    board.part(`stack-h > [data-suit=${SUIT_LETTERS[suitOf(cards.at(-1) as Card)]}]`).classList.add('wanted');
  const remark = blocked.length > 0 ? 'blocked' : cards.length > 0 && lit.length === 0 && 'immovable';
  setAttributes(board.part('notes'), { 'data-held': remark });
}

/** Lights these cards wherever they lie, and says where that is. The next card that is picked up puts them out. */
export function drawFound(board: ShownBoard, cards: readonly Card[]): void {
  const { names } = board.t;
  for (const card of cards) board.card(card).classList.add('found');
  const places = cards.map(
    (card) => `${names.card(card)} ${capitalise(names.pile(pileOf(board.position, card)))}.`,
  );
  board.part('narration').textContent = places.join(' ');
}
