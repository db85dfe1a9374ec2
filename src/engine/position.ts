import { type Card, KING, makeCard, rankOf, suitOf } from './cards.ts';
import { cellIndex, CELLS, columnIndex, COLUMNS, HOME, isCell, isColumn, type Pile } from './piles.ts';
import { buildsOn, type Rules } from './rules.ts';

export interface Position {
  /** Eight columns, each with its buried card first. */
  readonly columns: readonly (readonly Card[])[];
  readonly cells: readonly (Card | null)[];
  /** The top rank of each suit's foundation, 0 when it is empty. */
  readonly foundations: readonly number[];
}

/** Seven dealt cards, the last a king, and a run down to the ace. */
export const TALLEST_COLUMN = 19;

export const homeRank = (position: Position, card: Card): number => position.foundations[suitOf(card)] ?? 0;

export const isHome = (position: Position, card: Card): boolean => rankOf(card) <= homeRank(position, card);

export const countHome = (position: Position): number =>
  position.foundations.reduce((sum, rank) => sum + rank);

export const isWon = (position: Position): boolean => position.foundations.every((rank) => rank === KING);

export const pilesOf = (position: Position): Pile[] => [
  ...COLUMNS,
  ...CELLS.slice(0, position.cells.length),
  HOME,
];

/** A pile's cards, buried first. Of the foundations, only each suit's top card. */
export function cardsIn(position: Position, pile: Pile): readonly Card[] {
  if (isColumn(pile)) return position.columns[columnIndex(pile)] ?? [];
  if (isCell(pile)) {
    const card = position.cells[cellIndex(pile)] ?? null;
    return card === null ? [] : [card];
  }
  return position.foundations.flatMap((rank, suit) => (rank > 0 ? [makeCard(rank, suit)] : []));
}

export function pileOf(position: Position, card: Card): Pile {
  const { columns, cells } = position;
  // Most moves are of an open card, and every move starts here.
  for (let index = 0; index < 8; index++) {
    if ((columns[index] as readonly Card[]).at(-1) === card) return COLUMNS[index] as Pile;
  }
  if (cells.includes(card)) return CELLS[cells.indexOf(card)] as Pile;
  return COLUMNS[columns.findIndex((column) => column.includes(card))] ?? HOME;
}

/** A card and all that lie on it. */
export function cardsFrom(position: Position, card: Card): readonly Card[] {
  const cards = cardsIn(position, pileOf(position, card));
  return cards.slice(cards.indexOf(card));
}

/** How many cards at the open end of a pile are in sequence. */
export function runLength(rules: Rules, cards: readonly Card[]): number {
  let start = cards.length - 1;
  while (start > 0 && buildsOn(rules, cards[start] as Card, cards[start - 1] as Card)) start--;
  return cards.length - Math.max(start, 0);
}

/** Every card that could be picked up, together with the run on it. */
export function liftableCards(rules: Rules, position: Position): Card[] {
  const inColumns = position.columns.flatMap((column) =>
    column.slice(column.length - runLength(rules, column)),
  );
  return [...inColumns, ...position.cells.filter((card) => card !== null)];
}

const letters = (cards: readonly Card[]): string => String.fromCharCode(...cards.map((card) => card + 65));

/** The same for two positions exactly when they differ only in the order of their columns and cells. */
export function positionKey({ columns, cells }: Position): string {
  const held = cells.filter((card) => card !== null).sort((a, b) => a - b);
  return [...columns.map(letters).sort(), letters(held)].join(' ');
}
