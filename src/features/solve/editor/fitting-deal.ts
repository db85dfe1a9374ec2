import { DECK } from '../../../engine/cards.ts';
import { dealToFill, type Draft, gapsOf, unplacedCards } from './draft.ts';

/** Eight cards can name a deal. Each search counts against the visitor's limit, so only a few counts start one. */
const SEARCHED_AT = [8, 10, 14, 20, 28];

const countPlaced = (draft: Draft): number => DECK.length - unplacedCards(draft).length;

/** Whether an edit calls for a search for the deal that the cards fit. */
export const isWorthSearching = (before: Draft, after: Draft): boolean =>
  dealToFill(after) === undefined &&
  gapsOf(after).length > 0 &&
  SEARCHED_AT.some((count) => countPlaced(before) < count && countPlaced(after) >= count);
