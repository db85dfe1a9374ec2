// Lists the steps that can be played on the board.
import { board } from './board.ts';
import { type Automatic, isSafe } from './steps.ts';

const {
  BASE,
  CELLS,
  EMPTY_COLUMNS,
  FREE_CELLS,
  HOME_SUPPORT,
  ON_PARENT,
  cellCards,
  counts,
  depthOf,
  game,
  level,
  links,
  parents,
  pile,
  top,
  under,
  wanted,
} = board;

/** Every step, as a proof needs. */
export const ALL_STEPS = 8;
/**
 * The half of the steps from which nearly every win is made: at most this many cards cleared away, and one fewer
 * for a move into an empty column, which takes only whole runs.
 */
export const LIKELY_STEPS = 2;
export type Reach = typeof ALL_STEPS | typeof LIKELY_STEPS;

/** What `listSteps` found. Above each step, from bit 12, is the number of cards that it clears away. */
const found = new Int32Array(1024);
export const steps = found;
export const STEP_MASK = 0xfff;

/**
 * By pile: the lowest level that a step may touch. Digging stops at a card that would go home by itself, and
 * nothing goes onto a card in a cell or at home.
 */
const floor = new Int32Array(32).fill(1);

/** The cards that could move, each as `cards above its run << 16 | length of the run << 8 | card`. */
const movable = new Int32Array(52);
/** Those of them that may go into an empty column. */
const intoEmpty = new Int32Array(53);
let intoEmptyCount = 0;
/** By card: 1 if few enough cards lie on it that a step might uncover it. */
const isNear = new Uint8Array(64);
const nearWords = new Int32Array(isNear.buffer);
/** The entries of `movable` that have a near parent, each with that parent from bit 24. */
const pairs = new Int32Array(105);

/**
 * Writes the step that takes a run onto a support, and returns 1 if it can be played. The processor cannot predict
 * the answer, so there are no branches here: each condition is a number that must not be negative.
 */
function tryOnto(
  at: number,
  run: number,
  support: number,
  mostCleared: number,
  spareColumns: number,
): number {
  const card = run & 63;
  const column = pile[support]!;
  // All ones if the card is in the support's own column. It then waits in a cell while those below it are cleared.
  const sameColumn = ((column ^ pile[card]!) - 1) >> 31;
  const cleared = level[top[column]!]! - level[support]! + ((run >> 16) & 255 & ~sameColumn);
  const roomToCarry = ((counts[FREE_CELLS]! - cleared + 1) << spareColumns) - ((run >> 8) & 255);
  const cardsBetween = level[card]! - level[support]! - 2;
  found[at] = card | (support << 6) | (cleared << 12);
  const faults =
    (mostCleared - cleared) |
    (level[support]! - floor[column]!) |
    (sameColumn & cardsBetween) |
    (~sameColumn & roomToCarry);
  return ~faults >>> 31;
}

/** Fills `steps` with the steps home, which `listSteps` also finds first, and returns how many there are. */
export function listMovesHome(automatic: Automatic): number {
  let count = 0;
  for (let column = 0; column < 8; column++) floor[column] = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = wanted[suit]!;
    if (card < 52 && pile[card]! < CELLS && isSafe(card, automatic)) {
      floor[pile[card]!] = Math.max(floor[pile[card]!]!, level[card]! + 1);
    }
  }
  for (let suit = 0; suit < 4; suit++) {
    const card = wanted[suit]!;
    if (card >= 52 || level[card]! + 1 < floor[pile[card]!]!) continue;
    const depth = depthOf(card);
    if (depth <= counts[FREE_CELLS]!) found[count++] = card | (HOME_SUPPORT << 6) | (depth << 12);
  }
  return count;
}

function listMovable(mostCleared: number, reach: Reach): number {
  const lowestCard = game.kingsOnly ? 48 : 0;
  const splitsRuns = reach === ALL_STEPS ? -1 : 0;
  let count = 0;
  let others = 0;
  for (let word = 0; word < 2; word++) {
    for (let bits = cellCards[word]!; bits !== 0;) {
      const bit = 31 - Math.clz32(bits);
      bits ^= 1 << bit;
      const card = (word << 5) + bit;
      movable[count++] = intoEmpty[others] = (1 << 8) | card;
      others += ~(card - lowestCard) >>> 31;
    }
  }
  for (let word = 0; word < 13; word++) nearWords[word] = 0;
  for (let column = 0; column < 8; column++) {
    let card = top[column]!;
    let junk = 0;
    let run = 1;
    for (let left = level[card]! - Math.max(1, floor[column]!); (left | (mostCleared - junk)) >= 0; left--) {
      const below = under[card]!;
      isNear[card] = 1;
      const runEnds = (links[(card << 6) | below]! - ON_PARENT) >> 31;
      movable[count++] = intoEmpty[others] = (junk << 16) | (run << 8) | card;
      // Moving a whole column into an empty one would only rename it.
      others += ((runEnds | splitsRuns) & (below - BASE) & ~(card - lowestCard)) >>> 31;
      junk += run & runEnds;
      run = (run & ~runEnds) + 1;
      card = below;
    }
  }
  intoEmptyCount = others;
  return count;
}

/** Fills `steps` for a board on which the automatic moves have been made, and returns how many there are. */
export function listSteps(automatic: Automatic, reach: Reach): number {
  let count = listMovesHome(automatic);
  let mostCleared = Math.min(counts[FREE_CELLS]!, reach);
  const movableCount = listMovable(mostCleared, reach);
  const empty = counts[EMPTY_COLUMNS]!;
  const spareColumns = game.kingsOnly ? 0 : empty;
  let pairCount = 0;
  for (let at = 0; at < movableCount; at++) {
    const run = movable[at]!;
    const first = parents[(run & 63) << 1]!;
    const second = parents[((run & 63) << 1) + 1]!;
    pairs[pairCount] = run | (first << 24);
    pairCount += isNear[first]!;
    pairs[pairCount] = run | (second << 24);
    pairCount += isNear[second]!;
  }
  for (let at = 0; at < pairCount; at++) {
    count += tryOnto(count, pairs[at]!, pairs[at]! >> 24, mostCleared, spareColumns);
  }

  if (reach === LIKELY_STEPS) mostCleared = Math.min(mostCleared, reach - 1);
  // One empty column stands for all. Only when there is none is it worth clearing a column into the cells.
  const tallest = empty > 0 ? 0 : mostCleared;
  const otherColumns = Math.max(0, spareColumns - 1);
  for (let column = 0; column < 8; column++) {
    if (level[top[column]!]! > tallest) continue;
    for (let at = 0; at < intoEmptyCount; at++) {
      count += tryOnto(count, intoEmpty[at]!, BASE + column, mostCleared, otherColumns);
    }
    if (empty > 0) break;
  }
  return count;
}
