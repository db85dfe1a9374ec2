// Names the numbered deal that a board came from.
//
//   recogniseDeal(position.columns)                  a fresh deal
//   recogniseDeal(buriedCards(position.columns))     a game under way
//   recogniseDeal([[jackOfDiamonds, null, two], []]) a board that is partly known
import { type Card, DECK } from './cards.ts';
import { type Draw, dealsDrawing } from './deal-search.ts';
import { dealOrder, dealPosition } from './deals.ts';
import type { Position } from './position.ts';
import { buildsOn, GAME_NAMES, type GameName, makeRules, type Rules } from './rules.ts';

type Columns = readonly (readonly Card[])[];

/** Cards that lie where they were dealt, a column at a time with the buried card first. Null is a card not known. */
export type DealtCards = readonly (readonly (Card | null)[])[];

/** Deals to search, and the cards that it takes to tell them apart. */
interface DealRange {
  readonly last: number;
  readonly fewestCards: number;
}

/** Eight cards of a shuffled deck match one of these by chance once in 14,000 times. */
const MICROSOFT_DEALS: DealRange = { last: 2 ** 31 - 1, fewestCards: 8 };

/** Five cards match one of these by chance once in 300 times: enough for a hint, but not to name the deal. */
export const FIRST_MILLION: DealRange = { last: 1_000_000, fewestCards: 5 };

/** Each deal that the known draws leave must be dealt out and compared. Draws that leave more say too little. */
const MOST_DEALT_OUT = 5000;

/** The cards that play cannot have put where they are: each column up to the head of its last run. */
export function buriedCards(columns: Columns, game?: GameName): Columns {
  const games = (game ? [game] : GAME_NAMES).map((name) => makeRules(name));
  const isLoose = (card: Card, index: number, cards: readonly Card[]): boolean =>
    index > 0 && !games.some((rules) => buildsOn(rules, card, cards[index - 1] as Card));
  return columns.map((cards) => cards.slice(0, cards.findLastIndex(isLoose) + 1));
}

/**
 * The draws that the known cards give away. The shuffle fills each hole from the end of the deck, so after a turn that
 * is not known, the card that was at the end is somewhere unknown, and its own draw tells nothing.
 */
function drawsOf(byTurn: ReadonlyMap<number, Card>): Draw[] {
  const deck: (Card | null)[] = [...DECK];
  const draws: Draw[] = [];
  for (let turn = 0; turn < 52; turn++) {
    const index = deck.indexOf(byTurn.get(turn) ?? -1);
    const end = deck.pop() as Card | null;
    if (index < 0) continue;
    draws.push({ turn, index });
    if (index < deck.length) deck[index] = end;
  }
  return draws;
}

/**
 * The one deal that has these cards in these places: -1, -2, any below 2^31, or one of `alsoTry`. It is null if there is
 * none, or if too few cards are known to be sure. A whole board takes a millisecond or two, and the worst part of one
 * a fifth of a second.
 */
export function recogniseDeal(
  dealt: DealtCards,
  { range = MICROSOFT_DEALS, alsoTry = [] }: { range?: DealRange; alsoTry?: readonly number[] } = {},
): number | null {
  const known = dealt.flatMap((cards, column) =>
    cards.flatMap((card, row) => (card === null ? [] : [[row * 8 + column, card] as const])),
  );
  if (known.length < range.fewestCards) return null;
  const draws = drawsOf(new Map(known));
  const left = draws.reduce((deals, { turn }) => deals / (52 - turn), range.last);
  const found = left > MOST_DEALT_OUT ? [] : dealsDrawing(draws, range.last);
  const fitting = [...new Set([...found, -1, -2, ...alsoTry])].filter((deal) => {
    const order = dealOrder(deal);
    return known.every(([turn, card]) => order[turn] === card);
  });
  return fitting.length === 1 ? (fitting[0] as number) : null;
}

const layoutKey = ({ columns, cells }: Position): string => JSON.stringify([columns, cells]);

/** The deal that starts with exactly this position. */
export function dealStartingWith(
  position: Position,
  rules: Rules,
  alsoTry?: readonly number[],
): number | null {
  const deal = recogniseDeal(position.columns, { alsoTry });
  return deal !== null && layoutKey(dealPosition(deal, rules)) === layoutKey(position) ? deal : null;
}
