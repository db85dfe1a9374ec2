// The positions that a proof has met, each with the fewest moves that reached it.
import { board } from '../board.ts';
import { Table } from './table.ts';

const { KEY_WORDS, key } = board;

/** The key's last word has only six bits. Above them are the moves, and the last round that came this way. */
const LAST = KEY_WORDS - 1;
const KEY_MASK = 63;
const MOVES_SHIFT = 6;
const ROUND_SHIFT = 18;
const MOVES_MASK = (1 << (ROUND_SHIFT - MOVES_SHIFT)) - 1;

function hash(words: Int32Array, at: number): number {
  let mixed = words[at + LAST]! & KEY_MASK;
  for (let word = 0; word < LAST; word++)
    mixed = Math.imul(mixed ^ (mixed >>> 15) ^ words[at + word]!, 0x2c1b3c6d);
  return mixed;
}

export class Visited extends Table {
  constructor(mostBits: number) {
    super(KEY_WORDS, mostBits);
  }

  /**
   * Notes the board, unless fewer moves have reached it, or as few in this round: then it returns false.
   * Rounds count from 1.
   */
  arrive(moves: number, round: number): boolean {
    const { words } = this;
    const note = key[LAST]! | (moves << MOVES_SHIFT) | (round << ROUND_SHIFT);
    let at = (hash(key, 0) >>> this.shift) * KEY_WORDS;
    for (
      let last;
      (last = words[at + LAST]!) !== 0;
      at = at + KEY_WORDS === words.length ? 0 : at + KEY_WORDS
    ) {
      let word = 0;
      while (word < LAST && words[at + word] === key[word]) word++;
      if (word < LAST || (last & KEY_MASK) !== key[LAST]) continue;
      if (last === note || ((last >> MOVES_SHIFT) & MOVES_MASK) < moves) return false;
      words[at + LAST] = note;
      return true;
    }
    if (this.hasRoom()) {
      for (let word = 0; word < LAST; word++) words[at + word] = key[word]!;
      words[at + LAST] = note;
      this.added();
    }
    return true;
  }

  protected hashAt(words: Int32Array, at: number): number {
    return hash(words, at);
  }
}
