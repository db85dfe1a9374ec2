// An *outline* is what both bounds keep of a position, in two numbers. `heights` says how many cards of each column
// are *unmoved* since the search's first position, and `home` has four bits for each foundation's rank. Every other
// card is *moved*: it lies in a cell, at the foot of a column or on a parent, and an outline does not say which.
import { board } from '../board.ts';

const { BASE, game, level, min, top, under, wanted } = board;

/** By column: its field in `heights`, as wide as its first height needs. Together they take at most 29 bits. */
const shifts = new Uint8Array(8);
const masks = new Uint8Array(8);
/** By `column << 6 | level`: the support that was there at first. Level 0 is the base. */
const firstSupports = new Uint8Array(8 << 6);
/** By card: its first column and level. A card that was in no column is above every height of column 0. */
const firstColumn = new Uint8Array(64);
const firstLevel = new Uint8Array(64);

/** Takes the board as the first position, and returns its `heights`. */
function startOutlines(): number {
  firstColumn.fill(0);
  firstLevel.fill(64);
  let heights = 0;
  for (let column = 0, shift = 0; column < 8; column++) {
    const height = level[top[column]!]!;
    const bits = 32 - Math.clz32(height);
    shifts[column] = shift;
    masks[column] = (1 << bits) - 1;
    heights |= height << shift;
    shift += bits;
    firstSupports[column << 6] = BASE + column;
    for (let card = top[column]!; card < BASE; card = under[card]!) {
      firstSupports[(column << 6) | level[card]!] = card;
      firstColumn[card] = column;
      firstLevel[card] = level[card]!;
    }
  }
  return heights;
}

const heightOf = (heights: number, column: number): number => (heights >> shifts[column]!) & masks[column]!;

/** The same heights, with at most `height` in this column. */
function lowered(heights: number, column: number, height: number): number {
  const present = heightOf(heights, column);
  return heights - ((present - min(present, height)) << shifts[column]!);
}

const rankHome = (home: number, suit: number): number => (home >> (suit << 2)) & 15;

/** The suit's next card to go home; 52 or more when it is done. */
const nextHome = (home: number, suit: number): number => (rankHome(home, suit) << 2) | suit;

const withHome = (home: number, card: number): number => home + (1 << ((card & 3) << 2));

/** Whether the move counter would leave out a suit's next card going home. */
function goesFree(home: number, card: number): boolean {
  if (card < 8 || game.bySuit) return true;
  return min(rankHome(home, (card & 3) ^ 1), rankHome(home, (card & 3) ^ 2)) >= card >> 2;
}

/** A card that autoplay would send home, or -1. No card lies on it if none unmoved does, since its children are home. */
function freeCard(heights: number, home: number): number {
  for (let suit = 0; suit < 4; suit++) {
    const card = nextHome(home, suit);
    if (card < 52 && heightOf(heights, firstColumn[card]!) <= firstLevel[card]! && goesFree(home, card))
      return card;
  }
  return -1;
}

const homeOnBoard = (): number =>
  (wanted[0]! >> 2) | ((wanted[1]! >> 2) << 4) | ((wanted[2]! >> 2) << 8) | ((wanted[3]! >> 2) << 12);

/** One export, to be unpacked like `board`. */
export const outline = {
  firstSupports,
  firstColumn,
  firstLevel,
  startOutlines,
  heightOf,
  lowered,
  nextHome,
  withHome,
  goesFree,
  freeCard,
  homeOnBoard,
} as const;
