// What a lost position comes to, found by visiting every position that it can reach.
import { isPointless } from '../../engine/best-move.ts';
import { type Card, DECK, isRed, KING, makeCard, rankOf, suitOf, SUITS } from '../../engine/cards.ts';
import { applyMove, legalMoves } from '../../engine/moves.ts';
import { isHome, type Position, positionKey } from '../../engine/position.ts';
import { buildsOn, type Rules } from '../../engine/rules.ts';

export interface DeadEnd {
  /** Of each suit that cannot be finished, the lowest card that no line takes home. */
  readonly stuck: readonly Card[];
  /** The most cards that any line adds to the foundations. */
  readonly mostHome: number;
  /** The longest line, unless one can go on for ever. */
  readonly endsWithin?: number | undefined;
}

// A layout says what each card lies on: another card, or one of these. Positions that differ only in the order of their piles are then equal.
const TABLE = 52;
const CELL = 53;
const HOME = 54;

function layoutOf({ columns, cells }: Position): number[] {
  const layout = DECK.map(() => HOME);
  for (const column of columns) column.forEach((card, index) => (layout[card] = column[index - 1] ?? TABLE));
  for (const card of cells) if (card !== null) layout[card] = CELL;
  return layout;
}

/** Single cards reach every position that runs can. Safe cards go home at once, which never loses a game. */
function nextSteps(rules: Rules, layout: readonly number[], open: readonly Card[]): [Card, number][] {
  const isAtHome = (card: Card): boolean => card < 0 || layout[card] === HOME;
  const count = (place: number): number => layout.reduce((sum, under) => sum + Number(under === place), 0);
  const [hasCell, hasColumn] = [count(CELL) < rules.cells, count(TABLE) < 8];
  const steps: [Card, number][] = [];
  for (const card of open) {
    if (isAtHome(card - 4)) {
      const lower = makeCard(rankOf(card) - 1, isRed(card) ? 0 : 1);
      const isSafe =
        rules.building === 'suit' || rankOf(card) <= 2 || (isAtHome(lower) && isAtHome(lower ^ 3));
      if (isSafe) return [[card, HOME]];
      steps.push([card, HOME]);
    }
    if (hasCell && layout[card] !== CELL) steps.push([card, CELL]);
    if (hasColumn && layout[card] !== TABLE && (!rules.kingsOnly || rankOf(card) === KING))
      steps.push([card, TABLE]);
    for (const onto of open)
      if (layout[onto] !== CELL && buildsOn(rules, card, onto)) steps.push([card, onto]);
  }
  return steps;
}

const MOST_ENDING_POSITIONS = 500;

/** By the engine's own moves, safe ones too. Infinity where a position can come again, or there are too many to tell. */
function longestLine(rules: Rules, position: Position, known = new Map<string, number>()): number {
  const key = positionKey(position);
  if (known.has(key) || known.size >= MOST_ENDING_POSITIONS) return known.get(key) ?? Infinity;
  known.set(key, Infinity);
  let longest = 0;
  for (const move of legalMoves(rules, position)) {
    if (longest < Infinity && !isPointless(position, move))
      longest = Math.max(longest, 1 + longestLine(rules, applyMove(position, move), known));
  }
  known.set(key, longest);
  return longest;
}

/** Nothing, if the position reaches more than `limit` others or the search is stopped. */
export function exploreDeadEnd(
  rules: Rules,
  start: Position,
  limit: number,
  shouldStop: () => boolean = () => false,
): DeadEnd | undefined {
  const layout = layoutOf(start);
  const reached = new Set([String.fromCharCode(...layout)]);
  const highest = [...start.foundations];
  const coveredIn = new Int32Array(HOME + 1);
  let [visited, mostHome] = [0, 0];

  for (const key of reached) {
    if (reached.size > limit || (++visited % 256 === 0 && shouldStop())) return undefined;
    let home = 0;
    for (const card of DECK) coveredIn[(layout[card] = key.charCodeAt(card))] = visited;
    const open: Card[] = [];
    for (const card of DECK) {
      if (layout[card] === HOME) home++;
      else if (coveredIn[card] !== visited) open.push(card);
    }
    mostHome = Math.max(mostHome, home);
    for (const [card, place] of nextSteps(rules, layout, open)) {
      if (place === HOME) highest[suitOf(card)] = Math.max(highest[suitOf(card)] ?? 0, rankOf(card));
      layout[card] = place;
      reached.add(String.fromCharCode(...layout));
      layout[card] = key.charCodeAt(card);
    }
  }

  const stuck = SUITS.map((suit) => makeCard((highest[suit] ?? 0) + 1, suit))
    .filter((card) => rankOf(card) <= KING)
    .sort((one, other) => one - other);
  const longest = longestLine(rules, start);
  return {
    stuck,
    mostHome: mostHome - DECK.filter((card) => isHome(start, card)).length,
    endsWithin: longest < Infinity ? longest : undefined,
  };
}
