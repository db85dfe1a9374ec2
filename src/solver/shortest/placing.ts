// Whether an outline's moved cards have anywhere to be. Each needs a parent of its own, a cell or the foot of a column.
//
// A set of cards is two words: `low` for clubs and diamonds, and `high` for hearts and spades. A word is two chains
// of 13 bits from king to ace, so shifting it left turns parents into the cards that build on them. With alternating
// colours, twins have the same bit in the two words, and either will do as a parent.
import { board } from '../board.ts';

const { game } = board;

/** By card: its bit, in the word that it belongs to, and 0 in the other. */
const lowBit = new Int32Array(64);
const highBit = new Int32Array(64);

/** Call this with a position of the game on the board. */
function startPlacing(): void {
  for (let card = 0; card < 52; card++) {
    const chain = (game.bySuit ? card : card ^ (card >> 1) ^ (card >> 2)) & 1;
    (card & 2 ? highBit : lowBit)[card] = 1 << (chain * 14 + 12 - (card >> 2));
  }
}

function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The `cards` that have a place, and all that build on those in turn. The addition's carry runs down each chain. */
const buildDown = (places: number, cards: number): number =>
  ((((places & cards) + cards) ^ cards) | places) & cards;

/** All ones if twins stand in for each other. */
const sharing = (): number => (game.bySuit ? 0 : -1);

/**
 * Whether the cells can hold what is left when `feet` cards go to the feet of columns. Only a card in a column can be
 * a parent, so it matters which. `choices` keeps the same ones from being tried in another order.
 */
function fitsCells(
  first: number,
  second: number,
  one: number,
  two: number,
  feet: number,
  choices: number,
): boolean {
  const placed = buildDown(one, first);
  const firstLeft = first & ~placed;
  const secondLeft = second & ~buildDown(two | (one & (placed << 1) & sharing()), second);
  if (countBits(firstLeft) + countBits(secondLeft) <= game.cells + feet) return true;
  if (feet === 0) return false;
  const left = firstLeft | secondLeft;
  for (let parents = left & (left >> 1) & choices; parents !== 0; parents &= parents - 1) {
    const bit = parents & -parents;
    if (firstLeft & bit && fitsCells(first, second, one | bit, two, feet - 1, -bit)) return true;
    const isOtherChoice = secondLeft & ~(firstLeft & sharing()) & bit;
    if (isOtherChoice && fitsCells(first, second, one, two | bit, feet - 1, -bit)) return true;
  }
  return false;
}

/** Left by `mostSpare`: the cards that could be on a parent, as a low and a high word. */
const withParent = new Int32Array(2);

/**
 * The most free cells and empty columns, taken together, that these moved cards can leave; below 0 if they do not fit.
 * `open` is the unmoved cards that they may build on, and `feet` the number of columns with no unmoved card.
 */
function mostSpare(low: number, high: number, openLow: number, openHigh: number, feet: number): number {
  // Of twins, `first` has a bit if either is moved and `second` if both are. `one` and `two` count open parents so.
  const shared = sharing();
  const first = low | (high & shared);
  const second = high & (low | ~shared);
  const one = (openLow | (openHigh & shared)) << 1;
  const two = (openHigh & (openLow | ~shared)) << 1;
  // With no foot to lie at, a card without a parent is in a cell, and is no parent itself.
  const belowFirst = (feet === 0 ? buildDown(one, first) : first) << 1;
  const twoSoFar = two | (one & belowFirst & shared);
  const forFirst = one | belowFirst;
  const forSecond = twoSoFar | ((feet === 0 ? buildDown(twoSoFar, second) : second) << 1);
  withParent[0] = forFirst;
  withParent[1] = forSecond | (forFirst & shared);
  const spare = game.cells + feet - countBits(first & ~forFirst) - countBits(second & ~forSecond);
  return spare < 0 || feet === 0 || fitsCells(first, second, one, two, feet, -1) ? spare : -1;
}

/** Whether the last `mostSpare` had a parent for this card. */
const hasParent = (card: number): boolean =>
  ((withParent[0]! & lowBit[card]!) | (withParent[1]! & highBit[card]!)) !== 0;

/** One export, to be unpacked like `board`. */
export const placing = { lowBit, highBit, startPlacing, mostSpare, hasParent } as const;
