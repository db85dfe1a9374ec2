import { type Card } from '../../engine/cards.ts';
import { buriedCards, FIRST_MILLION, recogniseDeal } from '../../engine/recognise.ts';
import type { GameName } from '../../engine/rules.ts';

type Columns = readonly (readonly Card[])[];

/** No column has more cards that must have been dealt to it than a deal gives it. */
export const isReachable = (columns: Columns, game?: GameName): boolean =>
  buriedCards(columns, game).every(
    ({ length }, column) => length <= (column < 4 && game !== 'eight-off' ? 7 : 6),
  );

/** Whether the buried cards are those of one of the first million deals. */
export const matchesDeal = (columns: Columns, game?: GameName): boolean =>
  recogniseDeal(buriedCards(columns, game), { range: FIRST_MILLION }) !== null;
