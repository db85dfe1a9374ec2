// What the editor shows and says of a draft, on the server and in the browser. It uses the board's own classes.
import {
  type Card,
  cardName,
  DECK,
  makeCard,
  rankOf,
  SUIT_LETTERS,
  suitOf,
  SUITS,
} from '../../../engine/cards.ts';
import { CELLS, COLUMNS, HOME, type Pile } from '../../../engine/piles.ts';
import { use } from '../../../ui/deck/drawing.ts';
import { faceMarkup, rankId, suitId } from '../../../ui/deck/face.ts';
import { capitalise, fill } from '../../../ui/format.ts';
import { element, HOME_SLOTS } from '../../../ui/markup.ts';
import {
  cardAtPlace,
  CELL_ROW,
  coveredGap,
  type Draft,
  foundationsOf,
  gapsOf,
  missingCards,
  type Place,
  placeName,
  placesOf,
  positionOfDraft,
  unplacedCards,
} from './draft.ts';

export type EditorWords = Pick<Messages, 'names' | 'editing'>;

/** More missing cards than this are counted, and not named. */
const MOST_NAMED = 4;

const pileAt = ({ pile, row }: Place): Pile => (pile === CELL_ROW ? CELLS[row] : COLUMNS[pile]) as Pile;

/** Such as "Column 3, card 2: seven of hearts". */
export function sayPlace({ names, editing }: EditorWords, draft: Draft, place: Place): string {
  const card = cardAtPlace(draft, place);
  const pile = names.pile(pileAt(place));
  const where = place.pile === CELL_ROW ? pile : fill(editing.place, { pile, row: place.row + 1 });
  const what = card === null ? names.empty : names.card(card);
  const isDoubtful = card !== null && draft.doubtful.includes(card);
  return capitalise(`${where}: ${isDoubtful ? fill(editing.inDoubt, { card: what }) : what}`);
}

/** What is left to do. */
export function sayState({ names, editing }: EditorWords, draft: Draft): string {
  const [unplaced, missing, gap] = [unplacedCards(draft), missingCards(draft), coveredGap(draft)];
  if (unplaced.length === DECK.length) return editing.start;
  if (missing.length > MOST_NAMED) return fill(editing.toPlace, { cards: names.cards(unplaced.length) });
  if (missing.length > 0) return fill(editing.missing, { cards: names.and(missing.map(names.card)) });
  if (gap) return fill(editing.gap, { pile: names.pile(pileAt(gap)) });
  if (draft.doubtful.length > 0) return editing.checkMarked;
  return unplaced.length > 0 && gapsOf(draft).length > 0
    ? fill(editing.restAreHome, { cards: names.cards(unplaced.length) })
    : editing.whole;
}

const markOf = (draft: Draft, card: Card | null): string | false =>
  card !== null && draft.doubtful.includes(card) && 'bad';

function placeMarkup(t: EditorWords, draft: Draft, place: Place): string {
  const card = cardAtPlace(draft, place);
  const name = placeName(place);
  const isChosen = draft.at !== undefined && placeName(draft.at) === name;
  const button = element('button', {
    name: 'tap',
    value: name,
    id: `place-${name}`,
    'aria-label': sayPlace(t, draft, place),
    'aria-pressed': String(isChosen),
  });
  const isEnd = place.pile !== CELL_ROW && place.row === draft.piles[place.pile]?.length;
  return element(
    'div',
    {
      class: card !== null ? 'card' : isEnd ? 'card gap end' : 'card gap',
      'data-card': card !== null && cardName(card),
      'data-mark': markOf(draft, card),
      'data-chosen': isChosen && '',
    },
    button + (card === null ? '<i class="face"></i>' : faceMarkup(card)),
  );
}

const pileMarkup = (pile: Pile, stack: string): string =>
  element('div', { class: 'pile', 'data-pile': pile }, element('div', { class: 'stack' }, stack));

/** The foundations are shown once every other card has its place. */
function homeMarkup(t: EditorWords, draft: Draft): string {
  const ranks = positionOfDraft(draft) && gapsOf(draft).length === 0 ? foundationsOf(draft) : [];
  const tops = ranks.flatMap((rank, suit) => (rank > 0 ? [makeCard(rank, suit)] : []));
  const cards = tops.map((card) =>
    element(
      'div',
      {
        class: 'card',
        'data-card': cardName(card),
        'data-mark': markOf(draft, card),
        role: 'img',
        'aria-label': `${capitalise(t.names.pile(HOME))}: ${t.names.card(card)}`,
      },
      faceMarkup(card),
    ),
  );
  return pileMarkup(HOME, HOME_SLOTS + cards.join(''));
}

export function tableMarkup(t: EditorWords, draft: Draft): string {
  const places = placesOf(draft);
  const pile = (name: Pile): string =>
    pileMarkup(
      name,
      places.map((place) => (pileAt(place) === name ? placeMarkup(t, draft, place) : '')).join(''),
    );
  return (
    element('div', { class: 'cells' }, CELLS.slice(0, draft.rules.cells).map(pile).join('')) +
    homeMarkup(t, draft) +
    element('div', { class: 'columns' }, COLUMNS.map(pile).join(''))
  );
}

/** A card that is on the table can be pressed too, and then changes places. */
export function paletteMarkup({ names, editing }: EditorWords, draft: Draft): string {
  const unplaced = unplacedCards(draft);
  const key = (card: Card): string =>
    element(
      'button',
      {
        name: 'put',
        value: cardName(card),
        id: `put-${cardName(card)}`,
        class: `suit-${SUIT_LETTERS[suitOf(card)]}`,
        'data-placed': !unplaced.includes(card) && '',
        'aria-label': names.card(card),
        'aria-description': !unplaced.includes(card) && editing.placed,
      },
      `<svg viewBox="-2 -1 17 22" aria-hidden="true">${use(rankId(rankOf(card)))}</svg><svg viewBox="-11 -11 22 22" aria-hidden="true">${use(suitId(suitOf(card)))}</svg>`,
    );
  return SUITS.flatMap((suit) => DECK.filter((card) => suitOf(card) === suit).map(key)).join('');
}
