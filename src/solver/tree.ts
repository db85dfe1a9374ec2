// The positions that a short search has met, numbered from 0, as a hash set of exact keys with a parent each.
import { board } from './board.ts';

const { KEY_WORDS, key } = board;

const FIRST_SLOTS = 256;

function hash(words: Int32Array, at: number): number {
  const mixed =
    Math.imul(words[at]!, 0x9e3779b1) +
    Math.imul(words[at + 1]!, 0x85ebca6b) +
    Math.imul(words[at + 2]!, 0xc2b2ae35) +
    Math.imul(words[at + 3]!, 0x27d4eb2f) +
    Math.imul(words[at + 4]!, 0x165667b1) +
    Math.imul(words[at + 5]!, 0x2545f491);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}

export class Tree {
  readonly capacity: number;
  /** KEY_WORDS for each position. */
  private readonly keys: Int32Array;
  private readonly parents: Int32Array;
  size = 0;
  /** Open addressing, at most half full: a position's number plus one, or 0. */
  private readonly slots: Int32Array;
  private mask = FIRST_SLOTS - 1;
  private shift = Math.clz32(FIRST_SLOTS - 1);

  constructor(capacity: number) {
    this.capacity = capacity;
    this.keys = new Int32Array(capacity * KEY_WORDS);
    this.parents = new Int32Array(capacity);
    this.slots = new Int32Array(Math.max(FIRST_SLOTS, 2 ** Math.ceil(Math.log2(capacity * 2))));
  }

  clear(): void {
    this.size = 0;
    this.resize(FIRST_SLOTS);
  }

  /** Adds the position on the board and returns its number, or -1 if it is known. The caller checks for room. */
  add(parent: number): number {
    const slot = this.slotOfBoard();
    if (this.slots[slot] !== 0) return -1;
    const node = this.size++;
    for (let word = 0; word < KEY_WORDS; word++) this.keys[node * KEY_WORDS + word] = key[word]!;
    this.parents[node] = parent;
    this.slots[slot] = node + 1;
    if (this.size * 2 > this.mask + 1) this.resize((this.mask + 1) * 2);
    return node;
  }

  /** The positions from the first to this one. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at >= 0; at = this.parents[at]!) path.push(at);
    return path.reverse();
  }

  private slotOfBoard(): number {
    const { keys, slots, mask } = this;
    for (let slot = hash(key, 0) >>> this.shift; ; slot = (slot + 1) & mask) {
      const at = (slots[slot]! - 1) * KEY_WORDS;
      if (at < 0) return slot;
      let word = 0;
      while (word < KEY_WORDS && keys[at + word] === key[word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }

  /** Only the front of `slots` is in use, so a small search clears little and stays in the cache. */
  private resize(length: number): void {
    const { keys, slots } = this;
    const mask = (this.mask = length - 1);
    const shift = (this.shift = Math.clz32(mask));
    slots.fill(0, 0, length);
    for (let node = 0; node < this.size; node++) {
      let slot = hash(keys, node * KEY_WORDS) >>> shift;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = node + 1;
    }
  }
}

const LOW_BITS = 0x9249249;
const mix = (mixed: number, word: number): number => Math.imul(mixed ^ (mixed >>> 15) ^ word, 0x2c1b3c6d);

/** A hash of which cards have left their misfits, which cannot be undone. */
export function progress(): number {
  let mixed = 0;
  for (let word = 0; word < KEY_WORDS; word++) {
    const links = key[word]!;
    mixed = mix(mixed, (links | (links >> 1) | (links >> 2)) & LOW_BITS);
  }
  return mixed >>> 2;
}

/** A hash of which cards are at the foot of a column or at home. */
export function feetAndHome(): number {
  let mixed = 0;
  for (let word = 0; word < KEY_WORDS; word++) mixed = mix(mixed, key[word]! & ~(key[word]! >> 2) & LOW_BITS);
  return mixed >>> 2;
}

/** Counts positions by one of those hashes. A large count means that a search is only shuffling cards about. */
export class Crowds {
  private readonly counts: Int32Array;
  private readonly shift: number;

  constructor(bits: number) {
    this.counts = new Int32Array(1 << bits);
    this.shift = 30 - bits;
  }

  clear(): void {
    this.counts.fill(0);
  }

  /** Counts a position, and returns how many like it came before. */
  count(likeness: number): number {
    return this.counts[likeness >> this.shift]!++;
  }
}
