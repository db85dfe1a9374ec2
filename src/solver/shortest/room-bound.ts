// The second bound: the fewest moves in a game that is played on outlines. It knows which cards have been moved, and
// how many cells and columns are *spare*, but lets the moved cards lie wherever suits it best. Every real win is a win
// of this game too, in no more moves. docs/solver.md has the argument.
import { board } from '../board.ts';
import type { Allowance } from './allowance.ts';
import { Answers } from './answers.ts';
import { OrderBound } from './order-bound.ts';
import { outline } from './outline.ts';
import { placing } from './placing.ts';

const { ON_PARENT, links, min } = board;
const { firstColumn, firstLevel, firstSupports, freeCard, heightOf, lowered, nextHome, withHome } = outline;
const { hasParent, highBit, lowBit, mostSpare, startPlacing } = placing;

/** By `column << 6 | level`: the cards from there down, as the two words of `placing.ts`. */
const lowBelow = new Int32Array(8 << 6);
const highBelow = new Int32Array(8 << 6);
/** By the same: the level at which that card's run begins. */
const runStart = new Uint8Array(8 << 6);
/** By card: the cards of its suit from it up to the king. */
const fromHereUp = new Int32Array(56);

function describeColumns(heights: number): void {
  startPlacing();
  for (let card = 51; card >= 0; card--)
    fromHereUp[card] = fromHereUp[card + 4]! | lowBit[card]! | highBit[card]!;
  for (let column = 0; column < 8; column++) {
    for (let level = 1; level <= heightOf(heights, column); level++) {
      const at = (column << 6) | level;
      const card = firstSupports[at]!;
      lowBelow[at] = lowBelow[at - 1]! | lowBit[card]!;
      highBelow[at] = highBelow[at - 1]! | highBit[card]!;
      runStart[at] = links[(card << 6) | firstSupports[at - 1]!]! >= ON_PARENT ? runStart[at - 1]! : level;
    }
  }
}

export class RoomBound {
  private readonly order: OrderBound;
  private readonly answers: Answers;
  private readonly allowance: Allowance;

  /** Call `startOutlines` first, and pass on its heights. */
  constructor(firstHeights: number, allowance: Allowance, mostBits: number) {
    describeColumns(firstHeights);
    this.order = new OrderBound(firstHeights, allowance, mostBits - 2);
    this.answers = new Answers(mostBits);
    this.allowance = allowance;
  }

  /** False only if no position with this outline, and at most `spare` free cells and empty columns, is won in `moves`. */
  allows(heights: number, home: number, spare: number, moves: number): boolean {
    if (moves < 0) return false;
    // Many positions ask the same, so the question is kept as it came, before the free moves.
    const rest = home | (spare << 16);
    const known = this.answers.get(heights, rest, moves);
    if (known !== undefined) return known;
    const isEnough = this.search(heights, home, spare, moves);
    this.answers.set(heights, rest, moves, isEnough);
    return isEnough;
  }

  private search(heights: number, home: number, spare: number, moves: number): boolean {
    if (moves < 0) return false;
    for (let card; (card = freeCard(heights, home)) >= 0; home = withHome(home, card)) {
      const column = firstColumn[card]!;
      const isMoved = heightOf(heights, column) < firstLevel[card]!;
      if (isMoved || firstLevel[card] === 1) spare++;
      heights = lowered(heights, column, firstLevel[card]! - 1);
    }
    if (heights === 0) return true;
    if (!this.order.allows(heights, home, moves)) return false;
    const rest = home | (spare << 16);
    const known = this.answers.get(heights, rest, moves);
    if (known !== undefined) return known;
    this.allowance.spend();
    const isEnough = this.tryMoves(heights, home, spare, moves);
    this.answers.set(heights, rest, moves, isEnough);
    return isEnough;
  }

  private tryMoves(heights: number, home: number, spare: number, moves: number): boolean {
    // The moved cards, the highest unmoved card of each column, and how many columns have none.
    let low = fromHereUp[nextHome(home, 0)]! | fromHereUp[nextHome(home, 1)]!;
    let high = fromHereUp[nextHome(home, 2)]! | fromHereUp[nextHome(home, 3)]!;
    let openLow = 0;
    let openHigh = 0;
    let feet = 0;
    for (let column = 0; column < 8; column++) {
      const height = heightOf(heights, column);
      const at = (column << 6) | height;
      low &= ~lowBelow[at]!;
      high &= ~highBelow[at]!;
      openLow |= lowBit[firstSupports[at]!]!;
      openHigh |= highBit[firstSupports[at]!]!;
      feet += (height - 1) >>> 31;
    }
    const most = mostSpare(low, high, openLow, openHigh, feet);
    if (spare > most) return this.search(heights, home, most, moves);

    // Move an unmoved card, with the run on it. Its column then offers no parent until the move is over.
    for (let column = 0; column < 8; column++) {
      const height = heightOf(heights, column);
      if (height === 0) continue;
      const topAt = (column << 6) | height;
      const otherLow = openLow & ~lowBit[firstSupports[topAt]!]!;
      const otherHigh = openHigh & ~highBit[firstSupports[topAt]!]!;
      for (let level = runStart[topAt]!; level <= height; level++) {
        const at = (column << 6) | level;
        const movedLow = low | (lowBelow[topAt]! ^ lowBelow[at - 1]!);
        const movedHigh = high | (highBelow[topAt]! ^ highBelow[at - 1]!);
        const limit = mostSpare(movedLow, movedHigh, otherLow, otherHigh, feet);
        const taken = hasParent(firstSupports[at]!) ? 0 : 1;
        if (limit < 0 || (taken === 1 && level < height && feet === 0)) continue;
        // With nothing spare, some moved card must first be moved again.
        const again = spare < taken ? 1 : 0;
        const after = min(limit, spare + again - taken) + (level === 1 ? 1 : 0);
        if (this.search(lowered(heights, column, level - 1), home, after, moves - 1 - again)) return true;
      }
    }

    // Send a card home before that is free.
    for (let suit = 0; suit < 4; suit++) {
      const card = nextHome(home, suit);
      const column = firstColumn[card]!;
      const height = heightOf(heights, column);
      const level = firstLevel[card]!;
      if (card >= 52 || height > level) continue;
      const notLow = ~lowBit[card]!;
      const notHigh = ~highBit[card]!;
      const limit = mostSpare(low & notLow, high & notHigh, openLow & notLow, openHigh & notHigh, feet);
      if (limit < 0) continue;
      const after = height < level ? min(limit, spare + 1) : min(limit, spare) + (level === 1 ? 1 : 0);
      if (this.search(lowered(heights, column, level - 1), withHome(home, card), after, moves - 1))
        return true;
    }
    return false;
  }
}
