// Describes the board, and each step from it, as short lists of numbered features for `estimate.ts` to weigh.
//
// A card *blocks* if it lies above one that must go home first, so that it costs a counted move. A *head* is a
// blocking card that is not carried along by its parent. The heads are close to a lower bound on the moves left;
// the other features say how many moves will be wasted beyond that.
import { board } from './board.ts';
import { FREE_MOVES, isSafe } from './steps.ts';

const { BASE, CELLS, EMPTY_COLUMNS, FREE_CELLS, HOME_SUPPORT, NO_SUPPORT, ON_PARENT } = board;
const { cellCards, counts, depthOf, game, level, links, lowest, min, parents, pile, top, under, wanted } =
  board;

const positive = (value: number): number => value & ~(value >> 31);

/** Numbers a table of features, after those before it. */
function tables(): { add: (size: number) => number; size: () => number } {
  let next = 0;
  return { add: (size) => (next += size) - size, size: () => next };
}

/** By `bySuit << 7 | card << 1`, two words: the cards that must go home before it does so for free. */
const earlier = new Int32Array(256);
for (let card = 0; card < 52; card++) {
  for (let other = 0; other < (card & ~3); other++) {
    const sameSuit = (card & 3) === (other & 3);
    const nextDownOfColour = (other ^ 3) === card - 4;
    if (sameSuit || (card >= 8 && !nextDownOfColour)) earlier[(card << 1) + (other >> 5)]! |= 1 << other;
    if (sameSuit) earlier[128 + (card << 1) + (other >> 5)]! |= 1 << other;
  }
}

/** A card that does not block. A head is 1, and a blocking card on its parent is 2. */
const SETTLED = 0;

/** By support: its role, the heads from it down, and what it offers a card that would build on it. */
const role = new Uint8Array(64);
const headsDown = new Uint8Array(64);
const offer = new Uint8Array(64);
/** By head: the length of its run. */
const runOf = new Uint8Array(64);
/** By rank: how many heads lie above a card of a lower rank. */
const headsBefore = new Int32Array(16);
const heads = new Uint8Array(52);
const column = new Uint8Array(52);
const summary = { heads: 0, lowestRank: 0 };

// Offers. The last three have one more for a parent that blocks, and OPEN has two more for each card on it.
const GONE = 0;
const IN_A_CELL = 1;
const ABOVE_ME = 2;
const TAKEN = 4;
const BELOW_ME = 6;
const OPEN = 8;

/** Finds the heads, and returns how many there are. Both lists of features need this first. */
export function findHeads(): number {
  const rules = game.bySuit ? 128 : 0;
  let count = 0;
  for (let rank = 0; rank < 16; rank++) headsBefore[rank] = 0;
  for (let at = 0; at < 8; at++) {
    const height = level[top[at]!]!;
    for (let card = top[at]!, depth = 0; depth < height; card = under[card]!) column[depth++] = card;
    let low = 0;
    let high = 0;
    let below: number = BASE;
    let head: number = NO_SUPPORT;
    const before = count;
    for (let depth = height - 1; depth >= 0; depth--) {
      const card = column[depth]!;
      const row = rules + (card << 1);
      const blocked = (low & earlier[row]!) | (high & earlier[row + 1]!);
      const blocks = (blocked | -blocked) >>> 31;
      const builds = links[(card << 6) | below]! >> 2;
      const isHead = blocks & ~builds;
      role[card] = blocks << builds;
      heads[count] = card;
      count += isHead;
      headsDown[card] = count - before;
      headsBefore[lowest[below]! + 1]! += isHead;
      offer[card] = OPEN + (min(depth, 3) << 1) + blocks;
      if (builds === 0) runOf[(head = card)] = 0;
      else {
        offer[below] = TAKEN + (offer[below]! & 1);
        runOf[head]!++;
      }
      const bit = 1 << card;
      const inHigh = -(card >> 5);
      low |= bit & ~inHigh;
      high |= bit & inHigh;
      below = card;
    }
  }
  for (let rank = 1; rank < 16; rank++) headsBefore[rank]! += headsBefore[rank - 1]!;
  summary.lowestRank = min(min(wanted[0]!, wanted[1]!), min(wanted[2]!, wanted[3]!)) >> 2;
  return (summary.heads = count);
}

function offerOf(parent: number, card: number): number {
  const where = pile[parent]!;
  if (where >= CELLS) return where === CELLS ? IN_A_CELL : GONE;
  if (where !== pile[card]) return offer[parent]!;
  return (level[parent]! > level[card]! ? ABOVE_ME : BELOW_ME) + (offer[parent]! & 1);
}

const UNORDERED = Uint8Array.from({ length: 256 }, (_, at) => {
  const greater = Math.max(at >> 4, at & 15);
  return (greater * (greater + 1)) / 2 + Math.min(at >> 4, at & 15);
});

/** The offers of a card's two parents, in no order: one of 136. */
function offersTo(card: number): number {
  const first = offerOf(parents[card << 1]!, card);
  const second = offerOf(parents[(card << 1) + 1]!, card);
  return UNORDERED[(first << 4) | second]!;
}

const ofBoard = tables();
const HEAD_OFFERS = ofBoard.add(136);
const HEAD_RANK = ofBoard.add(13 * 5);
const HEAD_WAIT = ofBoard.add(16 * 4);
const CELL_OFFERS = ofBoard.add(136);
const CELL_WAIT = ofBoard.add(20 * 4);
const COLUMN_SHAPE = ofBoard.add(9 * 6);
const COLUMN_FOOT = ofBoard.add(13 * 4);
const COLUMN_END = ofBoard.add(13 * 6);
const SUIT_DEPTH = ofBoard.add(4 * 6 * 4);
const ROOM = ofBoard.add(5 * 4 * 8);
const RANK_WAIT = ofBoard.add(4 * 16);
export const BOARD_FEATURES = ofBoard.size();

/** What `describeBoard` or `describeStep` found. */
const found = new Int32Array(256);
export const features = found;

/** Fills `features`, and returns how many there are. */
export function describeBoard(): number {
  const { lowestRank } = summary;
  let count = 0;
  for (let at = 0; at < summary.heads; at++) {
    const card = heads[at]!;
    const rank = card >> 2;
    const wait = positive(headsBefore[rank]! - headsBefore[lowest[card]! + 1]!);
    found[count++] = HEAD_OFFERS + offersTo(card);
    found[count++] = HEAD_RANK + (rank - lowestRank) * 5 + min(4, depthOf(card));
    found[count++] = HEAD_WAIT + min(15, wait) * 4 + min(3, runOf[card]!);
  }
  for (let word = 0; word < 2; word++) {
    for (let bits = cellCards[word]!; bits !== 0;) {
      const bit = 31 - Math.clz32(bits);
      bits ^= 1 << bit;
      const card = (word << 5) + bit;
      found[count++] = CELL_OFFERS + offersTo(card);
      found[count++] =
        CELL_WAIT + min(19, headsBefore[card >> 2]!) * 4 + min(3, (card - wanted[card & 3]!) >> 3);
    }
  }
  for (let at = 0; at < 8; at++) {
    const end = top[at]!;
    if (end >= BASE) continue;
    let foot = end;
    while (under[foot]! < BASE) foot = under[foot]!;
    const builds = links[(end << 6) | under[end]!]! >> 2;
    found[count++] = COLUMN_SHAPE + min(8, level[end]! - 1) * 6 + min(5, headsDown[end]!);
    found[count++] = COLUMN_FOOT + ((foot >> 2) - lowestRank) * 4 + min(3, headsDown[end]!);
    found[count++] = COLUMN_END + ((end >> 2) - lowestRank) * 6 + role[end]! * 2 + builds;
  }
  for (let suit = 0; suit < 4; suit++) {
    const card = wanted[suit]!;
    if (card >= 48) continue;
    const lead = min(3, (card >> 2) - lowestRank);
    found[count++] = SUIT_DEPTH + (lead * 6 + min(5, depthOf(card))) * 4 + min(3, depthOf(card + 4));
  }
  for (let ahead = 0; ahead < 4; ahead++) {
    found[count++] = RANK_WAIT + ahead * 16 + min(15, headsBefore[min(15, lowestRank + ahead + 1)]!);
  }
  const room = min(4, counts[FREE_CELLS]!) * 4 + min(3, counts[EMPTY_COLUMNS]!);
  found[count++] = ROOM + room * 8 + min(7, summary.heads >> 2);
  return count;
}

const ofStep = tables();
const STEP_KIND = ofStep.add(6 * 5 * 4);
const STEP_ROOM = ofStep.add(5 * 4 * 6);
const STEP_RANK = ofStep.add(5 * 13);
const STEP_UNCOVERS = ofStep.add(6 * 6);
const STEP_SOURCE = ofStep.add(6 * 5 * 2);
const STEP_TARGET = ofStep.add(6 * 5 * 2);
const STEP_CLEARS = ofStep.add(3 * 20);
const STEP_CLEARS_OFFERS = ofStep.add(136);
export const STEP_FEATURES = ofStep.size();

function describeClearing(support: number, skipped: number, from: number): number {
  let count = from;
  for (let card = top[pile[support]!]!; card !== support; card = under[card]!) {
    if (card === skipped) continue;
    found[count++] = STEP_CLEARS + role[card]! * 20 + min(19, headsBefore[card >> 2]!);
    found[count++] = STEP_CLEARS_OFFERS + offersTo(card);
  }
  return count;
}

function uncovered(support: number): number {
  if (support >= BASE) return 0;
  if (wanted[support & 3] === support) return isSafe(support, FREE_MOVES) ? 1 : 2;
  return 3 + role[support]!;
}

const columnKind = (support: number): number =>
  (min(5, lowest[support]! - summary.lowestRank) * 5 + min(4, headsDown[support]!)) * 2 +
  min(1, role[support]!);

/** Fills `features` for a listed step, and returns how many there are. */
export function describeStep(step: number): number {
  const card = step & 63;
  const support = (step >> 6) & 63;
  const cleared = step >> 12;
  const goesHome = support === HOME_SUPPORT;
  const target = goesHome
    ? isSafe(card, FREE_MOVES)
      ? 0
      : 1
    : support >= BASE
      ? 2
      : 3 + min(1, role[support]!);
  let count = goesHome ? 0 : describeClearing(support, card, 0);
  let source = 0;
  if (pile[card] === pile[support]) source = 5;
  else if (pile[card] !== CELLS) {
    const below = under[card]!;
    source = role[card] !== SETTLED ? role[card]! : links[(card << 6) | below]! >= ON_PARENT ? 3 : 4;
    let runTop = top[pile[card]!]!;
    for (let left = cleared - (goesHome ? 0 : depthOf(support)); left > 0; left--) runTop = under[runTop]!;
    count = describeClearing(runTop, card, count);
    found[count++] = STEP_UNCOVERS + source * 6 + uncovered(below);
    if (below < BASE) found[count++] = STEP_SOURCE + columnKind(below);
  }
  if (support < BASE) found[count++] = STEP_TARGET + columnKind(support);
  found[count++] = STEP_KIND + (source * 5 + target) * 4 + min(3, cleared);
  found[count++] = STEP_RANK + target * 13 + (card >> 2) - summary.lowestRank;
  const room = min(4, counts[FREE_CELLS]! - cleared) * 4 + min(3, cleared);
  found[count++] = STEP_ROOM + room * 6 + min(2, counts[EMPTY_COLUMNS]!) * 2 + min(1, source);
  return count;
}
