// A *step* is `card | support << 6`: clear the way into the cells, move the card and the run on it onto
// the support, then make the automatic moves. docs/solver.md shows why steps lose no win.
import { board } from './board.ts';

const {
  BASE,
  CELL_SUPPORT,
  CELLS,
  EMPTY_COLUMNS,
  HOME_SUPPORT,
  NO_SUPPORT,
  ON_PARENT,
  cellCards,
  counts,
  depthOf,
  game,
  lift,
  links,
  min,
  parents,
  pile,
  putHome,
  putInCell,
  putOnColumn,
  top,
  under,
  wanted,
} = board;

/** Only the moves home that the move counter leaves out (Microsoft's rule). */
export const FREE_MOVES = 0;
/** Moves home that are safe by Raymond's rule, and cards from the cells onto their parents. */
export const BUILD = 1;
/** As BUILD, and cards from the cells into empty columns too. */
export const BUILD_AND_FILL = 2;
export type Automatic = typeof FREE_MOVES | typeof BUILD | typeof BUILD_AND_FILL;

export const LONGEST_TRAIL = 128;
/** The card movements of the last step played, each in the form of a step. */
const trail = new Int32Array(LONGEST_TRAIL);
let trailLength = 0;

/** Whether a card that can go home is of no more use in play. */
export function isSafe(card: number, automatic: Automatic): boolean {
  if (card < 8 || game.bySuit) return true;
  const suit = card & 3;
  const rank = card >> 2;
  const otherColour = min(wanted[suit ^ 1]!, wanted[suit ^ 2]!) >> 2;
  if (otherColour >= rank) return true;
  return automatic !== FREE_MOVES && otherColour === rank - 1 && wanted[suit ^ 3]! >> 2 >= rank - 2;
}

function firstEmptyColumn(): number {
  let column = 0;
  while (top[column]! < BASE) column++;
  return column;
}

function record(card: number, support: number): void {
  trail[trailLength++] = card | (support << 6);
}

function clearDownTo(support: number): void {
  const column = pile[support]!;
  for (let card = top[column]!; card !== support; card = top[column]!) {
    lift(card);
    putInCell(card);
    record(card, CELL_SUPPORT);
  }
}

const carried = new Uint8Array(16);

function carry(card: number, column: number): void {
  let length = 0;
  if (pile[card] !== CELLS) {
    let runTop = top[pile[card]!]!;
    for (let upper = runTop; upper !== card; upper = under[upper]!) {
      if (links[(upper << 6) | under[upper]!]! < ON_PARENT) runTop = under[upper]!;
    }
    clearDownTo(runTop);
    for (; runTop !== card; runTop = under[runTop]!) carried[length++] = runTop;
  }
  record(card, top[column]!);
  lift(card);
  putOnColumn(card, column);
  while (length > 0) putOnColumn(carried[--length]!, column);
}

function sendHome(card: number): void {
  lift(card);
  putHome(card);
  record(card, HOME_SUPPORT);
}

function sendSafeCardsHome(automatic: Automatic): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    const card = wanted[suit]!;
    if (card < 52 && depthOf(card) === 0 && isSafe(card, automatic)) {
      sendHome(card);
      idle = 0;
    } else idle++;
  }
}

/** Highest card first, so that one pass builds whole runs. */
function emptyCells(automatic: Automatic): void {
  for (let word = 1; word >= 0; word--) {
    for (let bits = cellCards[word]!; bits !== 0;) {
      const bit = 31 - Math.clz32(bits);
      bits ^= 1 << bit;
      const card = (word << 5) + bit;
      const first = parents[card << 1]!;
      const second = parents[(card << 1) + 1]!;
      if (top[pile[first]!] === first) carry(card, pile[first]!);
      else if (top[pile[second]!] === second) carry(card, pile[second]!);
      else if (
        automatic === BUILD_AND_FILL &&
        counts[EMPTY_COLUMNS]! > 0 &&
        (card >= 48 || !game.kingsOnly)
      ) {
        carry(card, firstEmptyColumn());
      }
    }
  }
}

/** The step that makes only the automatic moves: every search begins with it. */
export const OPENING_STEP = NO_SUPPORT << 6;

export function playStep(step: number, automatic: Automatic): void {
  const card = step & 63;
  const support = (step >> 6) & 63;
  trailLength = 0;
  if (support < CELL_SUPPORT) {
    clearDownTo(support);
    carry(card, pile[support]!);
  } else if (support === HOME_SUPPORT) {
    if (pile[card] !== CELLS) clearDownTo(card);
    sendHome(card);
  } else if (support === CELL_SUPPORT) clearDownTo(under[card]!);
  sendSafeCardsHome(automatic);
  if (automatic !== FREE_MOVES) emptyCells(automatic);
}

/** How many moves the move counter adds for a listed step. */
export function countMoves(step: number): number {
  const isFree = ((step >> 6) & 63) === HOME_SUPPORT && isSafe(step & 63, FREE_MOVES);
  return (step >> 12) + (isFree ? 0 : 1);
}

/** Writes the card movements of the last step played, and returns where they end. */
export function copyTrail(into: Int16Array, at: number): number {
  for (let index = 0; index < trailLength; index++) into[at + index] = trail[index]!;
  return at + trailLength;
}

/** Adds the card movements of the last step played to a line. */
export function appendTrail(line: number[]): void {
  for (let index = 0; index < trailLength; index++) line.push(trail[index]!);
}
