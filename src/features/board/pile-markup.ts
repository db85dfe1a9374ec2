// Plain strings, because every move's reply draws 52 cards. Nothing here comes from a user.
import { cardName, SUIT_LETTERS, SUITS } from '../../engine/cards.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import { SUIT_PATHS } from '../../ui/deck/indices.ts';
import { faceMarkup } from '../../ui/deck/sprite.ts';
import { capitalise } from '../../ui/format.ts';
import type { CardView, PileView } from './table-view.ts';

const attribute = (name: string, value: string | false | undefined): string =>
  value ? ` ${name}="${value}"` : '';

const HOME_SLOTS = SUITS.map(
  (suit) =>
    `<i class="slot" data-suit="${SUIT_LETTERS[suit]}"><svg viewBox="-11 -11 22 22" aria-hidden="true"><path d="${SUIT_PATHS[suit]}"/></svg></i>`,
).join('');

function controlsMarkup(t: Messages, { card, to, blocked, best }: CardView): string {
  const name = cardName(card);
  const radio =
    `<input type="radio" name="card" value="${name}" id="pick-${name}" aria-label="${t.names.card(card)}"` +
    attribute('aria-description', to.length > 0 && t.board.canGoTo(to)) +
    attribute('aria-describedby', blocked.length > 0 && 'why-blocked') +
    '>';
  return best ? `${radio}<button name="to" value="best" aria-label="${t.board.bestMove}"></button>` : radio;
}

function cardMarkup(t: Messages, view: CardView, playable: boolean): string {
  const name = cardName(view.card);
  const opening = `<div class="card" id="card-${name}" data-card="${name}"${attribute('data-mark', view.mark)}`;
  if (!playable) {
    const spoken = view.covered ? '' : ` role="img" aria-label="${t.names.card(view.card)}"`;
    return `${opening}${spoken}>${faceMarkup(view.card)}</div>`;
  }
  const destinations =
    attribute('data-to', view.to.join(' ')) +
    attribute('data-blocked', view.blocked.join(' ')) +
    attribute('data-best', view.best) +
    (view.lifts ? ' data-lifts' : '') +
    (view.usual ? ' data-usual' : '');
  return `${opening}${destinations}>${faceMarkup(view.card)}${controlsMarkup(t, view)}</div>`;
}

function destinationButton(t: Messages, pile: Pile, isEmpty: boolean): string {
  const description = attribute('aria-description', isEmpty && t.names.empty);
  return `<button name="to" value="${pile}" id="to-${pile}" aria-label="${t.board.moveTo(pile)}"${description}></button>`;
}

export function pileMarkup(t: Messages, { pile, cards, mark }: PileView, readOnly: boolean): string {
  const playable = !readOnly && pile !== HOME;
  return (
    `<div class="pile" id="pile-${pile}" data-pile="${pile}"${attribute('data-mark', mark)} role="group" aria-label="${capitalise(t.names.pile(pile))}">` +
    (pile === HOME ? '' : '<i class="slot"></i>') +
    `<div class="stack" id="stack-${pile}">${pile === HOME ? HOME_SLOTS : ''}${cards.map((card) => cardMarkup(t, card, playable)).join('')}</div>` +
    (readOnly ? '' : destinationButton(t, pile, cards.length === 0)) +
    '</div>'
  );
}
