// The first bound: the fewest moves that would win if there were room for every card. All that then costs a move is
// taking a card off its misfit to reach one below, and sending a card home before that is free. Both follow from
// the order in which the cards go home, so this tries the orders. docs/solver.md has the argument.
//
// A *head* is a card on a misfit that costs a move in any order. The search counts only the moves beyond those.
import { board } from '../board.ts';
import type { Allowance } from './allowance.ts';
import { Answers } from './answers.ts';
import { outline } from './outline.ts';

const { ON_MISFIT, game, links } = board;
const { firstColumn, firstLevel, firstSupports, freeCard, goesFree, heightOf, lowered, nextHome, withHome } =
  outline;

/** By `column << 6 | level`, counting from the base: the heads, and the other cards on misfits. */
const heads = new Uint8Array(8 << 6);
const others = new Uint8Array(8 << 6);
/** By the same: the highest level from there down with a card on a misfit that some order could leave in place. */
const inDoubt = new Uint8Array(8 << 6);

function describeColumn(column: number, height: number): void {
  const row = column << 6;
  for (let at = row + 1; at <= row + height; at++) {
    const card = firstSupports[at]!;
    const lower = firstSupports.subarray(row + 1, at).filter((other) => other >> 2 < card >> 2);
    const coversOwnSuit = lower.some((other) => (other & 3) === (card & 3));
    const coversOtherColour = lower.some(
      (other) => (other & 3) !== (card & 3) && (other & 3) !== (~card & 3),
    );
    const isHead = coversOwnSuit || (coversOtherColour && card >= 8 && !game.bySuit);
    const onMisfit = links[(card << 6) | firstSupports[at - 1]!] === ON_MISFIT;
    heads[at] = heads[at - 1]! + Number(onMisfit && isHead);
    others[at] = others[at - 1]! + Number(onMisfit && !isHead);
    inDoubt[at] = onMisfit && !coversOwnSuit ? at - row : inDoubt[at - 1]!;
  }
}

export class OrderBound {
  private readonly answers: Answers;
  private readonly allowance: Allowance;

  constructor(firstHeights: number, allowance: Allowance, mostBits: number) {
    for (let column = 0; column < 8; column++) describeColumn(column, heightOf(firstHeights, column));
    this.answers = new Answers(mostBits);
    this.allowance = allowance;
  }

  /** False only if no position with this outline can be won in so few moves. */
  allows(heights: number, home: number, moves: number): boolean {
    for (let column = 0; column < 8; column++) {
      const at = (column << 6) | heightOf(heights, column);
      moves -= heads[at]!;
      heights = lowered(heights, column, inDoubt[at]!);
    }
    return moves >= 0 && this.search(heights, home, moves);
  }

  /** `extra` is the moves beyond the heads. Each column is cut down to its highest card in doubt. */
  private search(heights: number, home: number, extra: number): boolean {
    for (let card; (card = freeCard(heights, home)) >= 0; home = withHome(home, card)) {
      const column = firstColumn[card]!;
      if (heightOf(heights, column) === firstLevel[card]) {
        heights = lowered(heights, column, inDoubt[(column << 6) + firstLevel[card]! - 1]!);
      }
    }
    if (heights === 0) return true;
    const known = this.answers.get(heights, home, extra);
    if (known !== undefined) return known;

    this.allowance.spend();
    let isEnough = false;
    for (let suit = 0; suit < 4 && !isEnough; suit++) {
      const card = nextHome(home, suit);
      if (card >= 52) continue;
      const column = firstColumn[card]!;
      const at = (column << 6) + firstLevel[card]!;
      const topAt = (column << 6) + heightOf(heights, column);
      let left = goesFree(home, card) ? extra : extra - 1;
      let next = heights;
      if (at <= topAt) {
        // If the card is a head, the move that sends it home is the one already counted for it.
        left += heads[at]! - heads[at - 1]! - (others[topAt]! - others[at]!);
        next = lowered(heights, column, inDoubt[at - 1]!);
      }
      isEnough = left >= 0 && this.search(next, withHome(home, card), left);
    }
    this.answers.set(heights, home, extra, isEnough);
    return isEnough;
  }
}
