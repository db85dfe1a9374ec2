// The one position that a search is working on. It lives in a single buffer, so that saving or
// restoring it is one copy. Every search starts with `loadBoard`, so nothing carries over.
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

// A *support* is what a card can lie on: a card (0-51), a column's base (52-59), a cell or its foundation.
const BASE = 52;
const CELL_SUPPORT = 60;
const HOME_SUPPORT = 61;
const NO_SUPPORT = 62;

// A *pile* is a column (0-7), the cells taken together, or the foundations taken together.
const CELLS = 8;
const HOME = 9;

// A *link* says how a card lies. A *parent* is a card that it builds on, and a *misfit* is any other. No move puts a
// card on a misfit, so that can only be the card that it started on.
const ON_MISFIT = 0;
const ON_BASE = 1;
const IN_CELL = 2;
const AT_HOME = 3;
const ON_PARENT = 4; // 5 is on the other parent

const KEY_WORDS = 6;
const BOARD_BYTES = 464;
const buffer = new ArrayBuffer(BOARD_BYTES);

const bytes = new Uint8Array(buffer);
/** Every card's link, three bits each: an exact key that ignores the order of columns and cells. */
const key = new Int32Array(buffer, 0, KEY_WORDS);
/** One bit for each card in a cell. */
const cellCards = new Int32Array(buffer, 24, 2);
/** Indexed by FREE_CELLS, EMPTY_COLUMNS and CELL_COST. */
const counts = new Int32Array(buffer, 32, 3);
const FREE_CELLS = 0;
const EMPTY_COLUMNS = 1;
const CELL_COST = 2;
/** By support: the cost of this card and all below it. */
const stackCost = new Int16Array(buffer, 48, 64);
/** By support: the support below it, its pile, its height in its column (a base is 0), the lowest rank from it down. */
const under = new Uint8Array(buffer, 176, 64);
const pile = new Uint8Array(buffer, 240, 64);
const level = new Uint8Array(buffer, 304, 64);
const lowest = new Uint8Array(buffer, 368, 64);
/** By pile: its exposed support. */
const top = new Uint8Array(buffer, 432, 16);
/** By suit: the next card to go home; 52 or more when the suit is done. */
const wanted = new Uint8Array(buffer, 448, 4);

/** By `card << 6 | support`: the link that the card would have there. */
const links = new Uint8Array(52 << 6);
/** By `card << 1`, and the entry after it: the two cards that it builds on, or NO_SUPPORT. */
const parents = new Uint8Array(52 << 1);
/** By `link << 8 | rank << 4 | lowest rank below`: what a card costs. Ranks count from 0. */
const cardCosts = new Int16Array(6 << 8);
/** The rules in force. */
const game = { cells: 4, bySuit: false, kingsOnly: false };

/** By card: its place in the key. Twins lie side by side, after their parents, as `twins.ts` reads them. */
const keyPlace = Uint8Array.from({ length: 52 }, (_, card) => {
  const chain = (card ^ (card >> 1) ^ (card >> 2)) & 1;
  return (chain * 13 + 12 - (card >> 2)) * 2 + ((card >> 1) & 1);
});
const keyWord = keyPlace.map((place) => place / 10);
const keyShift = keyPlace.map((place) => (place % 10) * 3);

/** V8 compiles Math.min to a branch, which the processor cannot predict in a search. */
const min = (one: number, other: number): number => other + ((one - other) & ((one - other) >> 31));

function setBuilding(bySuit: boolean): void {
  game.bySuit = bySuit;
  links.fill(ON_MISFIT);
  parents.fill(NO_SUPPORT);
  for (let card = 0; card < 52; card++) {
    const row = card << 6;
    links.fill(ON_BASE, row + BASE, row + CELL_SUPPORT);
    links[row + CELL_SUPPORT] = IN_CELL;
    links[row + HOME_SUPPORT] = AT_HOME;
    if (card >= 48) continue;
    const suit = card & 3;
    const suits = bySuit ? [suit] : suit === 0 || suit === 3 ? [1, 2] : [0, 3];
    suits.forEach((parentSuit, index) => {
      const parent = card - suit + 4 + parentSuit;
      parents[(card << 1) + index] = parent;
      links[row + parent] = ON_PARENT + index;
    });
  }
}
setBuilding(false);

const bare = (() => {
  pile.fill(HOME);
  top.fill(63);
  lowest.fill(13);
  // Any misfit will do: its link is 0, like the key.
  for (let card = 0; card < 52; card++) under[card] = card;
  for (let column = 0; column < 8; column++) {
    pile[BASE + column] = column;
    top[column] = BASE + column;
  }
  wanted.set([0, 1, 2, 3]);
  counts[EMPTY_COLUMNS] = 8;
  return bytes.slice();
})();

/** Takes every card off the board. */
function clearBoard(): void {
  bytes.set(bare);
  counts[FREE_CELLS] = game.cells;
}

function loadBoard(rules: Rules, position: Position): void {
  if (game.bySuit !== (rules.building === 'suit')) setBuilding(!game.bySuit);
  game.cells = rules.cells;
  game.kingsOnly = rules.kingsOnly;
  clearBoard();
  for (let column = 0; column < 8; column++) {
    for (const card of position.columns[column]!) putOnColumn(card, column);
  }
  for (const card of position.cells) if (card !== null) putInCell(card);
  for (let suit = 0; suit < 4; suit++) {
    for (let rank = 0; rank < position.foundations[suit]!; rank++) putHome(rank * 4 + suit);
  }
}

function relink(card: number, support: number): void {
  const change = links[(card << 6) | under[card]!]! ^ links[(card << 6) | support]!;
  key[keyWord[card]!]! ^= change << keyShift[card]!;
  under[card] = support;
}

/** Takes a card, and any on it, from its column or cell. Each must then be put somewhere. */
function lift(card: number): void {
  const from = pile[card]!;
  if (from === CELLS) {
    cellCards[card >> 5]! ^= 1 << card;
    counts[FREE_CELLS]!++;
    counts[CELL_COST]! -= stackCost[card]!;
  } else {
    const support = under[card]!;
    top[from] = support;
    if (support >= BASE) counts[EMPTY_COLUMNS]!++;
  }
}

function costOn(card: number, support: number): number {
  return cardCosts[(links[(card << 6) | support]! << 8) | ((card >> 2) << 4) | lowest[support]!]!;
}

function putOnColumn(card: number, column: number): void {
  const support = top[column]!;
  if (support >= BASE) counts[EMPTY_COLUMNS]!--;
  relink(card, support);
  top[column] = card;
  pile[card] = column;
  level[card] = level[support]! + 1;
  lowest[card] = min(lowest[support]!, card >> 2);
  stackCost[card] = stackCost[support]! + costOn(card, support);
}

function putInCell(card: number): void {
  relink(card, CELL_SUPPORT);
  pile[card] = CELLS;
  level[card] = 0;
  cellCards[card >> 5]! ^= 1 << card;
  counts[FREE_CELLS]!--;
  counts[CELL_COST]! += stackCost[card] = costOn(card, CELL_SUPPORT);
}

function putHome(card: number): void {
  relink(card, HOME_SUPPORT);
  pile[card] = HOME;
  level[card] = 0;
  wanted[card & 3] = card + 4;
}

/** How many cards lie on a support; 0 for a card in a cell. */
function depthOf(support: number): number {
  return level[top[pile[support]!]!]! - level[support]!;
}

function isWon(): boolean {
  return counts[EMPTY_COLUMNS] === 8 && counts[FREE_CELLS] === game.cells;
}

const above = new Uint8Array(64);
const bottoms = new Uint8Array(8);

/** Rebuilds the board from a stored key, with its columns in some order. `misfits` is the first position's `under`. */
function loadKey(words: Int32Array, misfits: Uint8Array): void {
  clearBoard();
  let columns = 0;
  for (let card = 0; card < 52; card++) above[card] = NO_SUPPORT;
  for (let card = 0; card < 52; card++) {
    const link = (words[keyWord[card]!]! >> keyShift[card]!) & 7;
    if (link === ON_MISFIT) above[misfits[card]!] = card;
    else if (link >= ON_PARENT) above[parents[(card << 1) + link - ON_PARENT]!] = card;
    else if (link === ON_BASE) bottoms[columns++] = card;
    else if (link === IN_CELL) putInCell(card);
    else putHome(card);
  }
  for (let column = 0; column < columns; column++) {
    for (let card = bottoms[column]!; card !== NO_SUPPORT; card = above[card]!) putOnColumn(card, column);
  }
}

const snapshots: Uint8Array[] = [];

/** Copies the board into a numbered slot. Use low numbers: slots are made in order, and kept. */
function saveBoard(slot: number): void {
  while (slot >= snapshots.length) {
    const block = new ArrayBuffer(BOARD_BYTES * 256);
    for (let index = 0; index < 256; index++) {
      snapshots.push(new Uint8Array(block, index * BOARD_BYTES, BOARD_BYTES));
    }
  }
  snapshots[slot]!.set(bytes);
}

function restoreBoard(slot: number): void {
  bytes.set(snapshots[slot]!);
}

/**
 * One export, to be unpacked at the top of each module. V8 compiles a module's own constants into the code, but
 * looks up exported and imported names on every use, which makes a search half as slow again.
 */
export const board = {
  BASE,
  CELL_SUPPORT,
  HOME_SUPPORT,
  NO_SUPPORT,
  CELLS,
  HOME,
  ON_MISFIT,
  ON_BASE,
  IN_CELL,
  AT_HOME,
  ON_PARENT,
  KEY_WORDS,
  key,
  keyPlace,
  cellCards,
  counts,
  FREE_CELLS,
  EMPTY_COLUMNS,
  CELL_COST,
  stackCost,
  under,
  pile,
  level,
  lowest,
  top,
  wanted,
  links,
  parents,
  cardCosts,
  game,
  min,
  loadBoard,
  lift,
  costOn,
  putOnColumn,
  putInCell,
  putHome,
  depthOf,
  isWon,
  loadKey,
  saveBoard,
  restoreBoard,
} as const;
