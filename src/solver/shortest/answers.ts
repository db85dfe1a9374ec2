// What a bound has found out about outlines: for each, the most moves that proved too few, and the fewest that did not.
import { Table } from './table.ts';

/** Two words of key, then `(the fewest moves known to be enough + 1) << 16 | the fewest not known to be too few`. */
const WIDTH = 3;
const NOTHING_KNOWN = 0x7fff << 16;

const hash = (heights: number, rest: number): number =>
  Math.imul(Math.imul(heights, 0x9e3779b1) ^ (heights >>> 15) ^ Math.imul(rest, 0x85ebca6b), 0x2c1b3c6d);

export class Answers extends Table {
  constructor(mostBits: number) {
    super(WIDTH, mostBits);
  }

  /** Whether this many moves are enough, if that is known. */
  get(heights: number, rest: number, moves: number): boolean | undefined {
    const known = this.words[this.find(heights, rest) + 2]! || NOTHING_KNOWN;
    return moves < (known & 0xffff) ? false : moves + 1 >= known >> 16 ? true : undefined;
  }

  set(heights: number, rest: number, moves: number, isEnough: boolean): void {
    const { words } = this;
    const at = this.find(heights, rest);
    const isNew = words[at + 2] === 0;
    if (isNew && !this.hasRoom()) return;
    const known = words[at + 2]! || NOTHING_KNOWN;
    words[at] = heights;
    words[at + 1] = rest;
    words[at + 2] = isEnough ? ((moves + 1) << 16) | (known & 0xffff) : (known & ~0xffff) | (moves + 1);
    if (isNew) this.added();
  }

  protected hashAt(words: Int32Array, at: number): number {
    return hash(words[at]!, words[at + 1]!);
  }

  private find(heights: number, rest: number): number {
    const { words } = this;
    let at = (hash(heights, rest) >>> this.shift) * WIDTH;
    while (words[at + 2] !== 0 && (words[at] !== heights || words[at + 1] !== rest)) {
      at = at + WIDTH === words.length ? 0 : at + WIDTH;
    }
    return at;
  }
}
