// Finds the deals below 2^31 whose shuffle makes certain draws, without trying each.
//
//   dealsDrawing([{ turn: 0, index: 41 }, { turn: 1, index: 5 }, ...], 1_000_000)
//
// The generator's state has 31 bits, and a draw is the top 15 of them. No bit of a state depends on a higher bit of the
// deal's number, so the number's low 17 bits decide whether each draw is odd or even. With an even number of cards left,
// that shows in the card, and so every such draw rules out half of the low parts. Only the rest have their high parts tried.
import { INCREMENT, MULTIPLIER } from './deals.ts';

/** At this turn, counted from 0, the shuffle took the card at this index of those left. */
export interface Draw {
  readonly turn: number;
  readonly index: number;
}

const LOW_PARTS = 2 ** 17;
const HIGH_PARTS = 2 ** 14;

/** A draw, with the state that makes it: `times` × deal + `plus`. */
interface Condition {
  readonly times: number;
  readonly plus: number;
  readonly left: number;
  readonly index: number;
}

function conditionOf({ turn, index }: Draw): Condition {
  let [times, plus] = [1, 0];
  for (let step = 0; step <= turn; step++) {
    times = Math.imul(times, MULTIPLIER);
    plus = (Math.imul(plus, MULTIPLIER) + INCREMENT) | 0;
  }
  return { times, plus, left: 52 - turn, index };
}

const drawOf = ({ times, plus }: Condition, deal: number): number =>
  ((Math.imul(times, deal) + plus) >>> 16) & 0x7fff;

function meetsAll(conditions: readonly Condition[], deal: number): boolean {
  for (const condition of conditions)
    if (drawOf(condition, deal) % condition.left !== condition.index) return false;
  return true;
}

function hasParities(conditions: readonly Condition[], low: number): boolean {
  for (const condition of conditions) if ((drawOf(condition, low) ^ condition.index) & 1) return false;
  return true;
}

/** The deals from 1 to `last` that make all these draws. There must be at least one draw. */
export function dealsDrawing(draws: readonly Draw[], last: number): number[] {
  const conditions = draws.map(conditionOf);
  const even = conditions.filter(({ left }) => left % 2 === 0);
  const [first, ...others] = conditions as [Condition, ...Condition[]];
  // A high part adds 2 × times × itself to the first draw. This gives the high part from half of what it adds.
  const highAdding = new Uint16Array(HIGH_PARTS);
  for (let high = 0; high < HIGH_PARTS; high++)
    highAdding[Math.imul(first.times, high) & (HIGH_PARTS - 1)] = high;

  const deals: number[] = [];
  const isFewerToTryEach = last / LOW_PARTS < HIGH_PARTS / first.left;
  for (let low = 0; low < LOW_PARTS; low++) {
    if (!hasParities(even, low)) continue;
    if (isFewerToTryEach) {
      for (let deal = low; deal <= last; deal += LOW_PARTS) if (meetsAll(conditions, deal)) deals.push(deal);
      continue;
    }
    const lowDraw = drawOf(first, low);
    for (let draw = first.index; draw < 2 * HIGH_PARTS; draw += first.left) {
      if ((draw ^ lowDraw) & 1) continue;
      const deal = low | ((highAdding[((draw - lowDraw) >> 1) & (HIGH_PARTS - 1)] as number) << 17);
      if (meetsAll(others, deal)) deals.push(deal);
    }
  }
  return deals.filter((deal) => deal >= 1 && deal <= last);
}
