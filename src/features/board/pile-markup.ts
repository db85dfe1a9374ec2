import { cardName } from '../../engine/cards.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import { faceMarkup } from '../../ui/deck/face.ts';
import { capitalise, fill } from '../../ui/format.ts';
import { element, HOME_SLOTS } from '../../ui/markup.ts';
import { cardAttributes, type CardView, pileAttributes, type PileView } from './table-view.ts';

export interface TableOptions {
  /** Cards to look at, with no inputs or buttons. */
  readonly readOnly: boolean;
  readonly idPrefix: string;
}

/** A card that is home has its controls too, hidden, since undo may bring it back. */
function cardMarkup(t: Messages, view: CardView, pile: Pile, { readOnly, idPrefix }: TableOptions): string {
  const name = cardName(view.card);
  const { card, radio } = cardAttributes(t, view, !readOnly && pile !== HOME, idPrefix);
  const pick = element('input', {
    type: 'radio',
    name: 'card',
    value: name,
    id: `${idPrefix}pick-${name}`,
    'aria-label': t.names.card(view.card),
    ...radio,
  });
  const playBest = element('button', { name: 'to', value: 'best', 'aria-label': t.board.bestMove });
  const face = faceMarkup(view.card);
  return element(
    'div',
    { class: 'card', id: `${idPrefix}card-${name}`, 'data-card': name, ...card },
    readOnly ? face : pick + face + playBest,
  );
}

export function pileMarkup(t: Messages, view: PileView, options: TableOptions): string {
  const { readOnly, idPrefix } = options;
  const { pile } = view;
  const changing = pileAttributes(t, view);
  const cards = view.cards.map((card) => cardMarkup(t, card, pile, options)).join('');
  const stack = element(
    'div',
    { class: 'stack', id: `${idPrefix}stack-${pile}` },
    pile === HOME ? HOME_SLOTS + cards : cards,
  );
  const button = element('button', {
    name: 'to',
    value: pile,
    id: `${idPrefix}to-${pile}`,
    'aria-label': fill(t.board.moveTo, { to: t.names.destination(pile) }),
    ...changing.button,
  });
  return element(
    'div',
    {
      class: 'pile',
      id: `${idPrefix}pile-${pile}`,
      'data-pile': pile,
      ...changing.pile,
      role: 'group',
      'aria-label': capitalise(t.names.pile(pile)),
    },
    stack + (pile === HOME ? '' : '<i class="slot"></i>') + (readOnly ? '' : button),
  );
}
