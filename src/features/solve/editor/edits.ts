// What each press does to a draft:
//   applyEdit(applyEdit(draft, 'tap', '3.1'), 'put', '7H')   lays the 7♥ first in column 3
import { type Card, parseCard, DECK } from '../../../engine/cards.ts';
import { dealPosition } from '../../../engine/deals.ts';
import { TALLEST_COLUMN } from '../../../engine/position.ts';
import {
  cardAtPlace,
  CELL_ROW,
  dealToFill,
  type Draft,
  draftOf,
  gapsOf,
  type Place,
  placeName,
  placeNamed,
  placesOf,
  type Slots,
  unplacedCards,
} from './draft.ts';

const withPile = (draft: Draft, changed: number, change: (slots: Slots) => Slots): Draft => ({
  ...draft,
  piles: draft.piles.map((slots, pile) => (pile === changed ? change(slots) : slots)),
});

/** A card that the player has placed is no longer in doubt. */
const withCard = (draft: Draft, { pile, row }: Place, card: Card | null): Draft => ({
  ...withPile(draft, pile, (slots) => slots.toSpliced(row, 1, card)),
  doubtful: draft.doubtful.filter((each) => each !== card),
});

const withoutPlace = (draft: Draft, place: Place): Draft =>
  place.pile === CELL_ROW
    ? withCard(draft, place, null)
    : withPile(draft, place.pile, (slots) => slots.toSpliced(place.row, 1));

const isGap = (draft: Draft, { pile, row }: Place): boolean =>
  pile !== CELL_ROW && draft.piles[pile]?.[row] === null;

/** A card that goes to a cell or to the end of a column has been moved, and leaves no gap behind. */
function swap(draft: Draft, from: Place, to: Place): Draft {
  const other = cardAtPlace(draft, to);
  const moved = withCard(draft, to, cardAtPlace(draft, from));
  return other !== null || isGap(draft, to) ? withCard(moved, from, other) : withoutPlace(moved, from);
}

function tap(draft: Draft, place: Place): Draft {
  const { at } = draft;
  if (!at || cardAtPlace(draft, at) === null) return { ...draft, at: place };
  const swapped = placeName(at) === placeName(place) ? draft : swap(draft, at, place);
  return { ...swapped, at: gapsOf(swapped)[0] };
}

function put(draft: Draft, card: Card): Draft {
  const { at } = draft;
  if (!at) return draft;
  const from = placesOf(draft).find((place) => cardAtPlace(draft, place) === card);
  const isThere = from && placeName(from) === placeName(at);
  const placed = from && !isThere ? swap(draft, from, at) : withCard(draft, at, card);

  const gaps = gapsOf(placed);
  const [last, ...others] = unplacedCards(placed);
  if (isGap(draft, at) && gaps.length === 1 && last !== undefined && others.length === 0)
    return { ...withCard(placed, gaps[0] as Place, last), at: undefined };

  const wasAdded = at.pile !== CELL_ROW && at.row === draft.piles[at.pile]?.length && last !== undefined;
  const below = wasAdded ? placeNamed(placed, placeName({ ...at, row: at.row + 1 })) : undefined;
  const later = gaps.find(({ pile, row }) => pile > at.pile || (pile === at.pile && row > at.row));
  return { ...placed, at: below ?? later ?? gaps[0] };
}

/** Takes a card away, or else its gap. */
function remove(draft: Draft): Draft {
  const { at } = draft;
  if (!at) return draft;
  if (cardAtPlace(draft, at) !== null) return withCard(draft, at, null);
  const shorter = withoutPlace(draft, at);
  return { ...shorter, at: placeNamed(shorter, placeName(at)) ?? gapsOf(shorter)[0] };
}

function insertGap(draft: Draft): Draft {
  const { at } = draft;
  if (!at || at.pile === CELL_ROW) return draft;
  return withPile(draft, at.pile, (slots) =>
    slots.length < TALLEST_COLUMN ? slots.toSpliced(at.row, 0, null) : slots,
  );
}

function fill(draft: Draft): Draft {
  const deal = dealToFill(draft);
  return deal === undefined ? draft : draftOf(draft.rules, dealPosition(deal, draft.rules));
}

const ACTIONS = new Map([
  ['remove', remove],
  ['insert', insertGap],
  ['fill', fill],
]);

/** The fields that change a draft. `type` is applied first, by `typeCards`. */
export const EDIT_FIELDS = ['tap', 'put', 'do'] as const;

/** A value that makes no sense changes nothing. */
export function applyEdit(draft: Draft, field: string, value: string): Draft {
  const place = field === 'tap' ? placeNamed(draft, value) : undefined;
  const card = field === 'put' ? parseCard(value) : undefined;
  if (place) return tap(draft, place);
  if (card !== undefined) return put(draft, card);
  return (field === 'do' && ACTIONS.get(value)?.(draft)) || draft;
}

/** Places cards such as `7h 10s`, as far as the text is cards and there are places for them. `rest` is what is left. */
export function typeCards(start: Draft, text: string): { draft: Draft; rest: string } {
  let [draft, rest] = [start, text];
  for (const [word, name = ''] of text.matchAll(/[\s,]*((?:10|\w)\w)[\s,]*/gy)) {
    const card = parseCard(name);
    if (card === undefined || !draft.at) break;
    [draft, rest] = [put(draft, card), rest.slice(word.length)];
  }
  return { draft, rest: rest.trimStart() };
}

/** Eight cards can name a deal. Each search counts against the visitor's limit, so only a few counts start one. */
const SEARCHED_AT = [8, 10, 14, 20, 28];

const countPlaced = (draft: Draft): number => DECK.length - unplacedCards(draft).length;

/** Whether an edit calls for a search for the deal that the cards fit. */
export const isWorthSearching = (before: Draft, after: Draft): boolean =>
  dealToFill(after) === undefined &&
  gapsOf(after).length > 0 &&
  SEARCHED_AT.some((count) => countPlaced(before) < count && countPlaced(after) >= count);
