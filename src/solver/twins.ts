// The long search's keys. *Twins* are two cards of one rank and colour, and a card is *loose* if it is in a cell, or
// in a column with no misfit directly under it or anywhere above. Loose twins do the same work until one can go
// home, so positions that differ only by swapping them get one key. docs/solver.md has the argument.
//
// The pairs form two chains from king to ace, each pair building on the one before. Four words hold the links of
// the 24 pairs below the kings, in base 36, after the swaps that put the position in a standard form. The fifth has
// the kings' links in its low byte, and above that a bit for each swap, so that the true position can be rebuilt.
import { board } from './board.ts';

const { AT_HOME, BASE, FREE_CELLS, KEY_WORDS, ON_PARENT, ON_MISFIT } = board;
const { counts, depthOf, key, keyPlace, links, loadKey, top, under, wanted } = board;

export const PACKED_WORDS = 5;
/** The bits of the last word that two positions must share, besides the other words, to count as one. */
export const KINGS_MASK = 0xff;

const PAIRS = 26;
const ACES = (1 << 12) | (1 << 25);

/** What the pair before says to a pair: it stayed, it was swapped, or it lies alike both ways and leaves the choice. */
const KEPT = 0;
const SWAPPED = 1;
const EITHER = 2;

const flipped = (link: number, flip: number): number => (link >= ON_PARENT ? link ^ flip : link);

/** `the digit | its message << 6 | whether its parents are swapped << 8 | whether it hands the choice on << 9`. */
function standardise(message: number, isLoose: boolean, one: number, other: number): number {
  const onParent = [one, other].filter((link) => link >= ON_PARENT);
  const flip = message === EITHER ? (onParent[0] ?? 0) & 1 : message;
  const [first, second] = [flipped(one, flip), flipped(other, flip)];
  const handsOn = isLoose && message === EITHER && onParent.length === 2;
  const swaps = isLoose && first > second;
  const next = swaps ? SWAPPED : handsOn || (isLoose && first === second) ? EITHER : KEPT;
  return (
    (swaps ? second + first * 6 : first + second * 6) | (next << 6) | (flip << 8) | (Number(handsOn) << 9)
  );
}

/** By `message << 7 | both loose << 6 | the pair's six bits of the board's key`. */
const STANDARD = Int16Array.from({ length: 3 << 7 }, (_, at) =>
  standardise(at >> 7, (at & 64) > 0, at & 7, (at >> 3) & 7),
);

/** Of the search's first position: `under`, and the cards that only a misfit above them keeps from being loose. */
const misfits = new Uint8Array(64);
/** Each as `its pair << 8 | the nearest card above it that lies on a misfit`. */
const pinned = new Int32Array(52);
const search = { pinned: 0, mergeable: 0 };

export const pairBit = (card: number): number => 1 << (keyPlace[card]! >> 1);

const linkOf = (card: number): number => links[(card << 6) | under[card]!]!;

/** Call this with the search's first position on the board. Only the pairs whose bits are given are merged. */
export function prepareKeys(pairs: number): void {
  misfits.set(under);
  search.mergeable = pairs & ~ACES;
  search.pinned = 0;
  for (let column = 0; column < 8; column++) {
    for (let card = top[column]!, pin = -1; card < BASE; card = under[card]!) {
      if (linkOf(card) === ON_MISFIT) pin = card;
      else if (pin >= 0) pinned[search.pinned++] = ((keyPlace[card]! >> 1) << 8) | pin;
    }
  }
}

/** By a pair's six bits: 1 if neither card is on a misfit or at home. */
const MOVABLE = Uint8Array.from({ length: 64 }, (_, bits) =>
  Number([bits & 7, bits >> 3].every((link) => link !== ON_MISFIT && link !== AT_HOME)),
);

/** A bit for each pair that may be merged and has no misfit above it. */
function unpinnedPairs(): number {
  let pairs = search.mergeable;
  for (let at = 0; at < search.pinned; at++) {
    const entry = pinned[at]!;
    pairs &= ~(((linkOf(entry & 63) - 1) >>> 31) << (entry >> 8));
  }
  return pairs;
}

const pairWord = Uint8Array.from({ length: PAIRS }, (_, pair) => pair / 5);
const pairShift = Uint8Array.from({ length: PAIRS }, (_, pair) => (pair % 5) * 6);
const bitsOf = (pair: number): number => (key[pairWord[pair]!]! >> pairShift[pair]!) & 63;

/** Writes the key of a board on which the automatic moves have been made. */
export function packBoard(packed: Int32Array): void {
  const unpinned = unpinnedPairs();
  let last = 0;
  for (let chain = 0; chain < 2; chain++) {
    let pair = chain * 13;
    const kings = bitsOf(pair);
    let entry = STANDARD[((MOVABLE[kings]! & (unpinned >> pair)) << 6) | kings]!;
    last |= (((entry & 63) % 6) | (((entry & 63) / 6) << 2)) << (chain * 4);
    // The swaps that were left to a later pair's choice, and the one that it is making.
    let open = 0;
    let swap = 1 << (8 + chain * 12);
    for (let word = chain * 2; word < chain * 2 + 2; word++) {
      let digits = 0;
      for (let left = 6; left > 0; left--, swap <<= 1) {
        const bits = bitsOf(++pair);
        entry = STANDARD[((entry & 0xc0) << 1) | ((MOVABLE[bits]! & (unpinned >> pair)) << 6) | bits]!;
        digits = (Math.imul(digits, 36) + (entry & 63)) | 0;
        open |= swap;
        last ^= open & ((entry << 23) >> 31);
        open &= (entry << 22) >> 31;
      }
      packed[word] = digits;
    }
  }
  packed[4] = last;
}

/** The swap bit of a pair above the aces. */
const swapOf = (pair: number): number => 1 << (8 + pair - (pair < 13 ? 0 : 1));

const rebuilt = new Int32Array(KEY_WORDS);

/** By `own swap << 7 | parents' swap << 6 | digit`: the pair's six bits. */
const RESTORED = Uint8Array.from({ length: 256 }, (_, at) => {
  const [first = 0, second = 0] = [(at & 63) % 6, Math.floor((at & 63) / 6)].map((link) =>
    flipped(link, (at >> 6) & 1),
  );
  return at < 128 ? first | (second << 3) : second | (first << 3);
});

/** Rebuilds the board, with its columns in some order. Given a card, it changes places with its twin. */
export function unpackBoard(keys: Int32Array, at: number, swapped = -1): void {
  const last = keys[at + 4]! ^ (swapped < 0 ? 0 : swapOf(keyPlace[swapped]! >> 1));
  rebuilt.fill(0);
  for (let chain = 0; chain < 2; chain++) {
    // Bit n says whether the parents of the chain's pair n are swapped.
    const swaps = ((last >> (8 + chain * 12)) & 0xfff) << 1;
    const kings = last >> (chain * 4);
    let digits = 0;
    for (let down = 12; down >= 0; down--) {
      if (down === 0) digits = (kings & 3) + ((kings >> 2) & 3) * 6;
      else if (down % 6 === 0) digits = keys[at + chain * 2 + down / 6 - 1]! >>> 0;
      const rest = Math.floor(digits / 36);
      const pair = chain * 13 + down;
      const bits = RESTORED[(((swaps >> down) & 3) << 6) | (digits - rest * 36)]!;
      rebuilt[pairWord[pair]!]! |= bits << pairShift[pair]!;
      digits = rest;
    }
  }
  loadKey(rebuilt, misfits);
}

/** Whether a suit's next card could go home in one step if it changed places with its loose twin. */
export function twinCouldGoHome(suit: number): boolean {
  const card = wanted[suit]!;
  if (card >= 52 || depthOf(card ^ 3) > counts[FREE_CELLS]!) return false;
  return MOVABLE[bitsOf(keyPlace[card]! >> 1)] === 1 && (unpinnedPairs() & pairBit(card)) !== 0;
}
