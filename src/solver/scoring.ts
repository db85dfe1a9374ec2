// How far from a win the board looks; lower is nearer. Scores only order a search: no verdict rests on them.
import { board } from './board.ts';

const {
  BASE,
  CELL_COST,
  CELLS,
  EMPTY_COLUMNS,
  FREE_CELLS,
  HOME_SUPPORT,
  IN_CELL,
  ON_BASE,
  ON_PARENT,
  ON_MISFIT,
  cardCosts,
  cellCards,
  costOn,
  counts,
  depthOf,
  level,
  links,
  lowest,
  min,
  parents,
  pile,
  stackCost,
  top,
  under,
  wanted,
} = board;

export interface Weights {
  /** Each card that is not home, and more for each rank below a king. */
  card: number;
  cardLowness: number;
  /** A card on one that it does not build on. */
  misfit: number;
  /** Such a card above a lower one; more for each rank between them, and for each rank of its own. */
  blocker: number;
  blockerGap: number;
  blockerRank: number;
  /** A card in a run above a lower one; more for each rank between them. */
  runBlocker: number;
  runBlockerGap: number;
  /** A column's bottom card; more for each rank below a king. */
  bottom: number;
  bottomLowness: number;
  /** A card in a cell; more for each rank. */
  cell: number;
  cellRank: number;
  /** Lack of room: `cramped / (1 + (free cells + emptyWorth * empty columns) / roomScale)`, in tenths. */
  cramped: number;
  emptyWorth: number;
  roomScale: number;
  /** Each card on a suit's next card, on the one after, on the lowest next card, and on the nearest. */
  nextDepth: number;
  secondDepth: number;
  lowestDepth: number;
  nearestDepth: number;
  /** Each card on the nearer parent of a card in a cell, and each of a column's first four cards. */
  parentDepth: number;
  shallowDepth: number;
  /** Each rank between the highest foundation and the lowest. */
  spread: number;
  /** Guesses for steps not yet played: a card cleared into a cell, and an uncovered card that can go home or take a cell's card. */
  guessCleared: number;
  guessHome: number;
  guessParent: number;
  /** A step that takes a card from its parent, which is seldom progress. */
  guessShuffle: number;
  /** What the best of a position's steps that do not go home is likely to gain. */
  guessOthers: number;
  /** Each step taken so far, and the square root of the number of like positions already met. */
  step: number;
  crowding: number;
}

/** Weights worked out into tables. */
export interface Scoring {
  cardCosts: Int16Array;
  roomCosts: Int16Array;
  terms: ReturnType<typeof termsOf>;
}

const termsOf = (value: (name: keyof Weights) => number) => ({
  nextDepth: value('nextDepth'),
  secondDepth: value('secondDepth'),
  lowestDepth: value('lowestDepth'),
  nearestDepth: value('nearestDepth'),
  spread: value('spread'),
  guessCleared: value('guessCleared'),
  guessHome: value('guessHome'),
  guessParent: value('guessParent'),
  guessShuffle: value('guessShuffle'),
  guessOthers: value('guessOthers'),
  step: value('step'),
  crowding: value('crowding'),
  parentDepth: value('parentDepth'),
  shallowDepth: value('shallowDepth'),
});

/** By `free cells << 4 | empty columns`. */
const roomCosts = new Int16Array(9 << 4);
/** The weights that apply to the board as a whole, as whole numbers. */
const terms = termsOf(() => 0);

function cardCost(weights: Weights, link: number, rank: number, lowestBelow: number): number {
  const gap = rank - lowestBelow;
  const cost = weights.card + weights.cardLowness * (12 - rank);
  if (link === IN_CELL) return cost + weights.cell + weights.cellRank * rank;
  if (link === ON_BASE) return cost + weights.bottom + weights.bottomLowness * (12 - rank);
  if (link !== ON_MISFIT) return cost + (gap > 0 ? weights.runBlocker + weights.runBlockerGap * gap : 0);
  const blocking = weights.blocker + weights.blockerGap * gap + weights.blockerRank * rank;
  return cost + weights.misfit + (gap > 0 ? blocking : 0);
}

export function makeScoring(weights: Weights): Scoring {
  const room = (index: number): number => (index >> 4) + (Math.abs(weights.emptyWorth) / 10) * (index & 15);
  const scale = (1 + Math.abs(weights.roomScale)) / 10;
  return {
    cardCosts: cardCosts.map((_, index) =>
      Math.round(cardCost(weights, index >> 8, (index >> 4) & 15, index & 15)),
    ),
    roomCosts: roomCosts.map((_, index) => Math.round(weights.cramped / (1 + room(index) / scale))),
    terms: termsOf((name) => Math.round(weights[name]) | 0),
  };
}

let inUse: Scoring | undefined;

/** Call this before loading the board, which keeps running totals of the card costs. */
export function useScoring(scoring: Scoring): void {
  if (scoring === inUse) return;
  inUse = scoring;
  cardCosts.set(scoring.cardCosts);
  roomCosts.set(scoring.roomCosts);
  Object.assign(terms, scoring.terms);
}

/** Some weights are negative, and a queue takes no score below 0. */
const SCORE_OFFSET = 1024;

const FAR = 6;
const depthInColumn = (support: number): number => (pile[support]! < CELLS ? depthOf(support) : FAR);

/** How hard it is to empty the cells. */
function sumParentDepths(): number {
  let sum = 0;
  for (let word = 0; word < 2; word++) {
    for (let bits = cellCards[word]!; bits !== 0;) {
      const bit = 31 - Math.clz32(bits);
      bits ^= 1 << bit;
      const at = ((word << 5) + bit) << 1;
      sum += min(FAR, min(depthInColumn(parents[at]!), depthInColumn(parents[at + 1]!)));
    }
  }
  return sum;
}

// Math.imul, because a negative weight times 0 is -0, which would make V8 use floating point throughout.
export function scoreBoard(stepsTaken: number): number {
  let score = SCORE_OFFSET + Math.imul(stepsTaken, terms.step) + counts[CELL_COST]!;
  score += roomCosts[(counts[FREE_CELLS]! << 4) | counts[EMPTY_COLUMNS]!]!;
  score += Math.imul(sumParentDepths(), terms.parentDepth);
  for (let column = 0; column < 8; column++) {
    const exposed = top[column]!;
    score += stackCost[exposed]! + Math.imul(min(4, level[exposed]!), terms.shallowDepth);
  }
  let lowestCard = 52;
  let highestCard = 0;
  let nearest = 8;
  for (let suit = 0; suit < 4; suit++) {
    const card = wanted[suit]!;
    highestCard += card - min(highestCard, card);
    if (card >= 52) continue;
    const depth = depthOf(card);
    lowestCard = min(lowestCard, card);
    nearest = min(nearest, depth);
    score += Math.imul(depth, terms.nextDepth);
    if (card < 48) score += Math.imul(depthOf(card + 4), terms.secondDepth);
  }
  score += Math.imul(depthOf(lowestCard), terms.lowestDepth) + Math.imul(nearest, terms.nearestDepth);
  return score + Math.imul((highestCard >> 2) - (lowestCard >> 2), terms.spread);
}

export function crowdingCost(likePositions: number): number {
  return (Math.sqrt(likePositions) * terms.crowding) | 0;
}

export const guessOthers = (): number => terms.guessOthers;

/** By pile: what one more card on it would cost by burying wanted cards. */
const burial = new Int32Array(32);

/** Call this once for a board, before `guessChange`. */
export function prepareGuesses(): void {
  for (let column = 0; column < 8; column++) burial[column] = 0;
  let lowestCard = 52;
  for (let suit = 0; suit < 4; suit++) {
    const card = wanted[suit]!;
    lowestCard = min(lowestCard, card);
    if (card < 52) burial[pile[card]!]! += terms.nextDepth;
    if (card < 48) burial[pile[card + 4]!]! += terms.secondDepth;
  }
  burial[pile[lowestCard]!]! += terms.lowestDepth;
}

/** The change in score if a column loses every card above `support`. */
function uncover(support: number): number {
  const column = pile[support]!;
  const exposed = top[column]!;
  return (
    stackCost[support]! - stackCost[exposed]! - Math.imul(level[exposed]! - level[support]!, burial[column]!)
  );
}

function takesCellCard(support: number): boolean {
  if (support < 4) return false;
  const children = (support & ~3) - 4;
  const waiting = (cellCards[children >> 5]! >> children) & 15;
  if (waiting === 0) return false;
  for (let suit = 0; suit < 4; suit++) {
    if ((waiting >> suit) & 1 && links[((children + suit) << 6) | support]! >= ON_PARENT) return true;
  }
  return false;
}

/** Roughly how a listed step would change the score, at a fraction of the cost of playing it. */
export function guessChange(step: number): number {
  const card = step & 63;
  const support = (step >> 6) & 63;
  const cleared = step >> 12;
  const from = pile[card]!;
  const to = pile[support]!;
  let free = counts[FREE_CELLS]! - cleared;
  let empty = counts[EMPTY_COLUMNS]!;
  let change = Math.imul(cleared, terms.guessCleared) - roomCosts[((free + cleared) << 4) | empty]!;
  let carried = 1;
  if (from === CELLS) {
    change -= stackCost[card]!;
    free++;
  } else if (from === to) {
    change -= terms.guessCleared;
    free++;
  } else {
    const below = under[card]!;
    change += uncover(below) + Math.imul(links[(card << 6) | below]! >> 2, terms.guessShuffle);
    if (below >= BASE) empty++;
    else if (wanted[below & 3] === below) change -= terms.guessHome;
    else if (takesCellCard(below)) change -= terms.guessParent;
    if (support !== HOME_SUPPORT) carried += depthOf(card) + depthOf(support) - cleared;
  }
  if (support !== HOME_SUPPORT) {
    change += uncover(support) + costOn(card, support) + Math.imul(carried, burial[to]!);
    if (carried > 1) change += Math.imul(carried - 1, runCardCost(card, support));
    if (top[to]! >= BASE) empty--;
  }
  return change + roomCosts[(free << 4) | empty]!;
}

function runCardCost(card: number, support: number): number {
  return cardCosts[(ON_PARENT << 8) | (((card >> 2) - 1) << 4) | lowest[support]!]!;
}
