/** Scores are clamped to this many values, so that they can index the buckets. */
const SCORE_LIMIT = 1 << 14;

/** A bucket queue of small whole numbers: lowest score first, and the newest among equals. */
export class Queue {
  /** By score: the newest item plus one, or 0. */
  private readonly heads = new Int32Array(SCORE_LIMIT);
  /** By item: the next in its bucket, in the same form. */
  private readonly next: Int32Array;
  /** One bit for each bucket that holds something. */
  private readonly filled = new Int32Array(SCORE_LIMIT >> 5);
  private firstWord = SCORE_LIMIT >> 5;

  /** `links` has an entry for each item, which the queue uses only while it holds that item. */
  constructor(links: Int32Array) {
    this.next = links;
  }

  clear(): void {
    this.filled.fill(0);
    this.firstWord = SCORE_LIMIT >> 5;
  }

  push(item: number, score: number): void {
    const bucket = Math.max(0, Math.min(SCORE_LIMIT - 1, score));
    const word = bucket >> 5;
    const bits = this.filled[word]!;
    this.next[item] = this.heads[bucket]! & ((bits << ~bucket) >> 31);
    this.heads[bucket] = item + 1;
    this.filled[word] = bits | (1 << bucket);
    if (word < this.firstWord) this.firstWord = word;
  }

  /** The best item, or -1 when there is none. */
  pop(): number {
    const { filled } = this;
    let word = this.firstWord;
    while (word < filled.length && filled[word] === 0) word++;
    this.firstWord = word;
    if (word === filled.length) return -1;
    const lowestBit = filled[word]! & ((~filled[word]! + 1) | 0);
    const bucket = (word << 5) + 31 - Math.clz32(lowestBit);
    const item = this.heads[bucket]! - 1;
    if ((this.heads[bucket] = this.next[item]!) === 0) filled[word]! ^= lowestBit;
    return item;
  }
}
