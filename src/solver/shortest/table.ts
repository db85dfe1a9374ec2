// A hash table of fixed-size entries in one array, with open addressing. Its owner compares the keys.

const FIRST_BITS = 10;
const FULLEST = 0.75;

export abstract class Table {
  /** An entry whose last word is 0 is empty. */
  protected words: Int32Array;
  /** An entry's first place is `hash >>> shift`. */
  protected shift = 32 - FIRST_BITS;
  private size = 0;
  private readonly width: number;
  private readonly mostBits: number;

  /** It has at most `2 ** mostBits` entries of `width` words. */
  constructor(width: number, mostBits: number) {
    this.width = width;
    this.mostBits = mostBits;
    this.words = new Int32Array(width << FIRST_BITS);
  }

  protected abstract hashAt(words: Int32Array, at: number): number;

  /** Whether a new entry may be written. A full table takes no more, which costs a search time and nothing else. */
  protected hasRoom(): boolean {
    return this.size * this.width < this.words.length * FULLEST;
  }

  /** Call this after writing a new entry. It may move them all. */
  protected added(): void {
    this.size++;
    if (this.hasRoom() || 32 - this.shift === this.mostBits) return;
    const { width, words: old } = this;
    const words = (this.words = new Int32Array(old.length * 2));
    const shift = --this.shift;
    for (let from = 0; from < old.length; from += width) {
      if (old[from + width - 1] === 0) continue;
      let at = (this.hashAt(old, from) >>> shift) * width;
      while (words[at + width - 1] !== 0) at = at + width === words.length ? 0 : at + width;
      for (let word = 0; word < width; word++) words[at + word] = old[from + word]!;
    }
  }
}
