// A board that is being laid out, and how its address holds it. The server and the browser both come here.
import {
  type Card,
  cardName,
  DECK,
  KING,
  makeCard,
  parseCard,
  rankOf,
  suitOf,
  SUITS,
} from '../../../engine/cards.ts';
import { dealPosition } from '../../../engine/deals.ts';
import { CELLS, COLUMNS } from '../../../engine/piles.ts';
import { type Position, TALLEST_COLUMN } from '../../../engine/position.ts';
import { hasUsualCells, type Rules } from '../../../engine/rules.ts';
import { cardCode, parseCardCode } from '../../../formats/game-link.ts';

/** Null is a gap in a column, or an empty cell. */
export type Slots = readonly (Card | null)[];

/** Piles 0 to 7 are the columns, and the next is the row of cells. One row past a column's end adds a card to it. */
export interface Place {
  readonly pile: number;
  readonly row: number;
}

export const CELL_ROW = COLUMNS.length;

export interface Draft {
  readonly rules: Rules;
  /** No card is in it twice. */
  readonly piles: readonly Slots[];
  /** Where the next card goes. */
  readonly at?: Place | undefined;
  /** The cards that a reader was not sure of. */
  readonly doubtful: readonly Card[];
  /** The one numbered deal that the cards so far were found to fit. */
  readonly fits?: number | undefined;
}

export const placeName = ({ pile, row }: Place): string =>
  pile === CELL_ROW ? (CELLS[row] ?? '') : `${pile + 1}.${row + 1}`;

export const cardAtPlace = ({ piles }: Draft, place?: Place): Card | null =>
  (place && piles[place.pile]?.[place.row]) ?? null;

/** Down each column in turn, and then the cells. */
export const placesOf = ({ piles }: Draft): Place[] =>
  piles.flatMap((slots, pile) => {
    const canGrow = pile !== CELL_ROW && slots.at(-1) !== null && slots.length < TALLEST_COLUMN;
    return Array.from({ length: slots.length + Number(canGrow) }, (_, row) => ({ pile, row }));
  });

export const placeNamed = (draft: Draft, name: string | null): Place | undefined =>
  placesOf(draft).find((place) => placeName(place) === name);

export const gapsOf = (draft: Draft): Place[] =>
  placesOf(draft).filter(({ pile, row }) => pile !== CELL_ROW && draft.piles[pile]?.[row] === null);

export const unplacedCards = ({ piles }: Draft): Card[] =>
  DECK.filter((card) => !piles.some((slots) => slots.includes(card)));

/** Each suit's cards below its lowest one on the table. */
export function foundationsOf(draft: Draft): number[] {
  const unplaced = unplacedCards(draft);
  return SUITS.map((suit) => {
    let rank = 0;
    while (rank < KING && unplaced.includes(makeCard(rank + 1, suit))) rank++;
    return rank;
  });
}

/** The cards that are neither on the table nor home. */
export function missingCards(draft: Draft): Card[] {
  const foundations = foundationsOf(draft);
  return unplacedCards(draft).filter((card) => rankOf(card) > (foundations[suitOf(card)] as number));
}

/** A gap at the end of a column is only a place that was not needed. */
export const coveredGap = (draft: Draft): Place | undefined =>
  gapsOf(draft).find(({ pile, row }) => draft.piles[pile]?.slice(row).some((card) => card !== null));

/** Undefined while the board is unfinished. */
export function positionOfDraft(draft: Draft): Position | undefined {
  if (unplacedCards(draft).length === DECK.length || missingCards(draft).length > 0 || coveredGap(draft))
    return undefined;
  return {
    columns: draft.piles.slice(0, CELL_ROW).map((slots) => slots.filter((card) => card !== null)),
    cells: draft.piles[CELL_ROW] as Slots,
    foundations: foundationsOf(draft),
  };
}

/** Cards that the game has no cell for, and any card's second copy, are left to be placed again. */
export function draftOf(
  rules: Rules,
  { columns, cells }: { readonly columns: readonly Slots[]; readonly cells: Slots },
  doubtful: readonly Card[] = [],
): Draft {
  const seen = new Set<Card>();
  const once = (card: Card | null = null): Card | null =>
    card === null || seen.has(card) ? null : (seen.add(card), card);
  const held = cells.slice(rules.cells).some((card) => card !== null)
    ? cells.filter((card) => card !== null)
    : cells;
  const piles = [
    ...COLUMNS.map((_, pile) => (columns[pile] ?? []).slice(0, TALLEST_COLUMN).map((card) => once(card))),
    Array.from({ length: rules.cells }, (_, row) => once(held[row])),
  ];
  const draft = { rules, piles, doubtful: doubtful.filter((card) => card >= 0) };
  return { ...draft, at: gapsOf(draft)[0] };
}

/** The shape of a deal, with no card in it. */
export const blankDraft = (rules: Rules): Draft =>
  draftOf(rules, {
    columns: dealPosition(1, rules).columns.map((cards) => cards.map(() => null)),
    cells: [],
  });

/** The deal that was found for the draft, for as long as it has every card where the draft does. */
export function dealToFill(draft: Draft): number | undefined {
  if (draft.fits === undefined || gapsOf(draft).length === 0) return undefined;
  const dealt = draftOf(draft.rules, dealPosition(draft.fits, draft.rules));
  const agrees = (place: Place): boolean =>
    [null, cardAtPlace(dealt, place)].includes(cardAtPlace(draft, place));
  return placesOf(draft).every(agrees) ? draft.fits : undefined;
}

/** The query that `readDraft` reads back. `edit` has each pile's cards as a game link writes them, and 0 for a gap. */
export function draftQuery(draft: Draft): string {
  const { rules, piles, at, doubtful } = draft;
  const fits = dealToFill(draft);
  return [
    `edit=${piles.map((slots) => slots.map((card) => (card === null ? '0' : cardCode(card))).join('')).join('-')}`,
    rules.game !== 'freecell' && `game=${rules.game}`,
    !hasUsualCells(rules) && `cells=${rules.cells}`,
    at && `at=${placeName(at)}`,
    doubtful.length > 0 && `doubt=${doubtful.map(cardName).join('.')}`,
    fits !== undefined && `fits=${fits}`,
  ]
    .filter(Boolean)
    .join('&');
}

export const editorPath = (draft: Draft): string => `/solve?${draftQuery(draft)}`;

export function readDraft(query: URLSearchParams, rules: Rules): Draft {
  const code = query.get('edit') ?? '';
  if (!code) return blankDraft(rules);
  const piles = code
    .slice(0, (TALLEST_COLUMN + 1) * (CELL_ROW + 1))
    .split('-')
    .map((letters) => [...letters].map((letter) => parseCardCode(letter) ?? null));
  const doubtful = (query.get('doubt') ?? '')
    .split('.', DECK.length)
    .flatMap((name) => parseCard(name) ?? []);
  const draft = draftOf(rules, { columns: piles, cells: piles[CELL_ROW] ?? [] }, doubtful);
  const fits = /^(?:-[12]|[1-9]\d{0,9})$/.test(query.get('fits') ?? '')
    ? Number(query.get('fits'))
    : undefined;
  return {
    ...draft,
    at: placeNamed(draft, query.get('at')),
    fits: fits && fits < 2 ** 31 ? fits : undefined,
  };
}
