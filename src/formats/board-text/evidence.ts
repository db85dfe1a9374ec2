import { type Card } from '../../engine/cards.ts';
import { CLASSIC_DEALS, dealOrder, shuffleDraws } from '../../engine/deals.ts';
import { dealsOpeningWith } from '../../engine/recognise.ts';
import { buildsOn, GAME_NAMES, type GameName, makeRules } from '../../engine/rules.ts';

type Columns = readonly (readonly Card[])[];

/** Fewer cards than this match one deal in a million by chance. */
const TELLING_CARDS = 5;

/** The cards that play cannot have put where they are: each column up to the head of its last run. */
function dealtCards(columns: Columns, game?: GameName): Columns {
  const games = (game ? [game] : GAME_NAMES).map((name) => makeRules(name));
  const isLoose = (card: Card, index: number, cards: readonly Card[]): boolean =>
    index > 0 && !games.some((rules) => buildsOn(rules, card, cards[index - 1] as Card));
  return columns.map((cards) => cards.slice(0, cards.findLastIndex(isLoose) + 1));
}

/** No column has more cards that must have been dealt to it than a deal gives it. */
export const isReachable = (columns: Columns, game?: GameName): boolean =>
  dealtCards(columns, game).every(
    ({ length }, column) => length <= (column < 4 && game !== 'eight-off' ? 7 : 6),
  );

/** Whether the buried cards are those of a classic deal or, if the first card is still there, of the first million. */
export function matchesDeal(columns: Columns, game?: GameName): boolean {
  const dealt = dealtCards(columns, game);
  const buried = dealt
    .flatMap((cards, column) => cards.map((card, row) => ({ card, turn: row * 8 + column })))
    .sort((one, other) => one.turn - other.turn);
  // The shuffle fills each hole from the end of the deck, so until the end reaches a card, its draw is its number.
  const draws = buried.filter(({ card, turn }) => card + turn < 52);
  if (buried.length < TELLING_CARDS || draws.length < 2) return false;
  const fits = (deal: number): boolean => {
    const draw = shuffleDraws(deal);
    let next = 0;
    for (const { card, turn } of draws) {
      for (; next < turn; next++) draw();
      if (draw() % (52 - next++) !== card) return false;
    }
    const order = dealOrder(deal);
    return buried.every(({ card, turn }) => order[turn] === card);
  };
  const first = dealt[0]?.[0];
  if (first !== undefined) return dealsOpeningWith(first).some(fits);
  for (let deal = 1; deal <= CLASSIC_DEALS; deal++) if (fits(deal)) return true;
  return false;
}
