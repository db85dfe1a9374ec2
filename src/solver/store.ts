// The positions that the long search has met, numbered from 0: 20 bytes of key, 4 of link and at most 7.5 of table.
import { KINGS_MASK, PACKED_WORDS, packBoard, unpackBoard } from './twins.ts';

const WORDS = PACKED_WORDS;
const SHARED = KINGS_MASK;
const FIRST_SLOTS = 1024;
/** A table below this size grows faster, since its memory does not matter. */
const SMALL_SLOTS = 100_000;
const FULLEST = 0.8;
const TAG_BITS = 5;
const TAG_MASK = (1 << TAG_BITS) - 1;

const packed = new Int32Array(WORDS);

function hash(words: Int32Array, at: number): number {
  let mixed = words[at + 4]! & SHARED;
  for (let word = 0; word < 4; word++)
    mixed = Math.imul(mixed ^ (mixed >>> 15) ^ words[at + word]!, 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}

const firstSlot = (hashed: number, length: number): number => (((hashed >>> 0) / 2 ** 32) * length) | 0;

export class Store {
  readonly capacity: number;
  /** By position: the queue's link while it waits there, and afterwards the search's own note. */
  readonly links: Int32Array;
  size = 0;
  /** The system backs these arrays with memory only as they fill. */
  private readonly keys: Int32Array;
  /** Open addressing: `(a position's number + 1) << TAG_BITS | some bits of its hash`, or 0. */
  private readonly slots: Int32Array;
  /** Only the front of `slots` is in use, so a small search clears little and stays in the cache. */
  private length = FIRST_SLOTS;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.keys = new Int32Array(capacity * WORDS);
    this.links = new Int32Array(capacity);
    this.slots = new Int32Array(FIRST_SLOTS + Math.ceil(capacity / FULLEST));
  }

  clear(): void {
    this.size = 0;
    this.resize(FIRST_SLOTS);
  }

  /** Adds the position on the board and returns its number, or -1 if it is known. The caller checks for room. */
  add(): number {
    const { keys, slots, length } = this;
    packBoard(packed);
    const hashed = hash(packed, 0);
    let slot = firstSlot(hashed, length);
    for (let entry; (entry = slots[slot]!) !== 0; slot = slot + 1 === length ? 0 : slot + 1) {
      if (((entry ^ hashed) & TAG_MASK) === 0 && this.matches((entry >>> TAG_BITS) - 1)) return -1;
    }
    const node = this.size++;
    for (let word = 0; word < WORDS; word++) keys[node * WORDS + word] = packed[word]!;
    slots[slot] = (this.size << TAG_BITS) | (hashed & TAG_MASK);
    if (this.size > length * FULLEST) {
      this.resize(Math.min(slots.length, Math.floor(length * (length < SMALL_SLOTS ? 4 : 1.5))));
    }
    return node;
  }

  /** Puts a position on the board. Given a card, it changes places with its twin. */
  load(node: number, swapped = -1): void {
    unpackBoard(this.keys, node * WORDS, swapped);
  }

  /** Whether the board is this very position, with no twins swapped. */
  isOnBoard(node: number): boolean {
    packBoard(packed);
    return packed.every((word, at) => word === this.keys[node * WORDS + at]);
  }

  /** Gives up the table, as a number for each position, all 0. Nothing can be added until `clear`. */
  scrap(): Int32Array {
    return this.slots.subarray(0, this.size).fill(0);
  }

  private matches(node: number): boolean {
    const { keys } = this;
    let differs = (keys[node * WORDS + 4]! ^ packed[4]!) & SHARED;
    for (let word = 0; word < 4; word++) differs |= keys[node * WORDS + word]! ^ packed[word]!;
    return differs === 0;
  }

  private resize(length: number): void {
    const { keys, slots } = this;
    this.length = length;
    slots.fill(0, 0, length);
    for (let node = 0; node < this.size; node++) {
      const hashed = hash(keys, node * WORDS);
      let slot = firstSlot(hashed, length);
      while (slots[slot] !== 0) slot = slot + 1 === length ? 0 : slot + 1;
      slots[slot] = ((node + 1) << TAG_BITS) | (hashed & TAG_MASK);
    }
  }
}
