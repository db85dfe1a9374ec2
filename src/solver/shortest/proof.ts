// The complete search for a win of a given length, depth first, over the steps that the bound lets through.
//
//   const proof = new Proof(rules, position, allowance);
//   proof.winIn(30); // undefined: there is no win of 30 moves or fewer
//   proof.winIn(31); // a line
//
// Ask for one move more each time: what the earlier rounds noted then lets each position be searched once a round.
// The bounds keep their tables in their modules, so only the latest proof can be used.
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { board } from '../board.ts';
import { ALL_STEPS, listSteps, STEP_MASK, steps } from '../list-steps.ts';
import { spellOut, START_SLOT } from '../search-result.ts';
import { countMoves, FREE_MOVES, OPENING_STEP, playStep } from '../steps.ts';
import type { Allowance } from './allowance.ts';
import { outline } from './outline.ts';
import { RoomBound } from './room-bound.ts';
import { listRoomSteps } from './room-steps.ts';
import { Visited } from './visited.ts';

const { BASE, CELL_SUPPORT, CELLS, EMPTY_COLUMNS, FREE_CELLS, HOME_SUPPORT } = board;
const { counts, isWon, level, loadBoard, pile, restoreBoard, saveBoard, top } = board;
const { homeOnBoard, lowered, startOutlines, withHome } = outline;
const found = steps;

/** Beyond this, a table would outgrow what one array can hold. */
const MOST_BITS = 26;
const FEWEST_BITS = 12;

export class Proof {
  private readonly rules: Rules;
  private readonly start: Position;
  private readonly allowance: Allowance;
  private readonly firstHeights: number;
  private readonly bound: RoomBound;
  private readonly visited: Visited;
  /** For each depth in turn, the steps still to try: pairs of `moves << 12 | step`, and the heights after it. */
  private readonly waiting: number[] = [];
  /** Once a win is found: its steps, from the last. */
  private path: number[] = [];
  private limit = 0;

  constructor(rules: Rules, start: Position, allowance: Allowance) {
    this.rules = rules;
    this.start = start;
    this.allowance = allowance;
    this.open();
    // At most two entries for each position of the budget.
    const mostBits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, 32 - Math.clz32(allowance.budget)));
    this.firstHeights = startOutlines();
    this.bound = new RoomBound(this.firstHeights, allowance, mostBits);
    this.visited = new Visited(mostBits);
  }

  /** Every card movement of a win of at most this many moves, if there is one. It may throw `OutOfBudget`. */
  winIn(moves: number): number[] | undefined {
    this.open();
    this.limit = moves;
    this.path = [];
    if (!this.visit(START_SLOT + 1, 0, this.firstHeights, -1, 0)) return undefined;
    return spellOut([OPENING_STEP, ...this.path.reverse()], FREE_MOVES);
  }

  private open(): void {
    loadBoard(this.rules, this.start);
    saveBoard(START_SLOT);
    playStep(OPENING_STEP, FREE_MOVES);
  }

  /** Searches on from the board, which `made` moves have reached. Its steps go into `waiting` from `first`. */
  private visit(slot: number, made: number, heights: number, homeBefore: number, first: number): boolean {
    if (isWon()) return true;
    const { limit, waiting } = this;
    const home = homeOnBoard();
    const spare = counts[FREE_CELLS]! + counts[EMPTY_COLUMNS]!;
    if (home !== homeBefore) {
      // The bound had to suppose that every card that went home left a place spare. Now it is known.
      for (let column = 0; column < 8; column++) heights = lowered(heights, column, level[top[column]!]!);
      if (!this.bound.allows(heights, home, spare, limit - made)) return false;
    }
    if (!this.visited.arrive(made, limit + 1)) return false;
    this.allowance.spend();

    const end = this.chooseSteps(heights, home, spare, limit - made, first);
    if (end > first + 2) saveBoard(slot);
    for (let at = first; at < end; at += 2) {
      const step = waiting[at]!;
      if (at > first) restoreBoard(slot);
      playStep(step, FREE_MOVES);
      if (this.visit(slot + 1, made + (step >> 12), waiting[at + 1]!, home, end)) {
        this.path.push(step);
        return true;
      }
    }
    return false;
  }

  /** Keeps the steps that the bound allows, and returns where they end. A step's outline is known without playing it. */
  private chooseSteps(heights: number, home: number, spare: number, left: number, end: number): number {
    const count = listRoomSteps(listSteps(FREE_MOVES, ALL_STEPS));
    for (let index = 0; index < count; index++) {
      const step = found[index]!;
      const card = step & 63;
      const support = (step >> 6) & 63;
      const from = pile[card]!;
      let nextHeights = from === CELLS ? heights : lowered(heights, from, level[card]! - 1);
      if (support < CELL_SUPPORT) nextHeights = lowered(nextHeights, pile[support]!, level[support]!);
      // The card leaves a cell or a foot, or was itself among those cleared. It may take a cell or an empty column.
      const freed = level[card]! <= 1 || from === pile[support] ? 1 : 0;
      const taken = support === CELL_SUPPORT || (support >= BASE && top[pile[support]!] === support) ? 1 : 0;
      const nextSpare = spare - (step >> 12) + freed - taken;
      const moves = countMoves(step);
      if (
        this.bound.allows(
          nextHeights,
          support === HOME_SUPPORT ? withHome(home, card) : home,
          nextSpare,
          left - moves,
        )
      ) {
        this.waiting[end++] = (moves << 12) | (step & STEP_MASK);
        this.waiting[end++] = nextHeights;
      }
    }
    return end;
  }
}
