import type { PileMove } from '../engine/pile-move.ts';
import type { Pile } from '../engine/piles.ts';

export interface WrittenMove extends PileMove {
  readonly text: string;
}

export interface WrittenMoves {
  readonly moves: readonly WrittenMove[];
  /** The word at which reading stopped, if it did. */
  readonly unreadable?: string;
}

/** The keys for a to h, k and v, as a Hebrew keyboard layout types them. */
const HEBREW_KEYS = 'שנבגקכעילה';
const LATIN_KEYS = 'abcdefghkv';

/** Comments, and the lines that fc-solve prints around a solution. */
const NOT_MOVES =
  /#.*|^(?:-=)+-?\s*$|^(?:this game is solve?able|total number of states|this scan generated).*/gm;

const MOVE = /([1-8a-hk])([1-8a-hk])(?:v([1-9a-d]))?/gy;

function tidy(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(NOT_MOVES, '');
  const isNumberedList = /^\s*1[.)]/.test(plain);
  return (isNumberedList ? plain.replace(/(?:^|\s)\d{1,4}[.)]/g, ' ') : plain).replace(/[-–>→]/g, '');
}

function readWords(words: readonly string[], pattern: RegExp): WrittenMoves {
  const moves: WrittenMove[] = [];
  for (const word of words) {
    const latin = word.replace(/[א-ת]/g, (letter) => LATIN_KEYS[HEBREW_KEYS.indexOf(letter)] ?? letter);
    let read = 0;
    for (const [text, from, to, count] of latin.matchAll(pattern)) {
      moves.push({
        text,
        from: from as Pile,
        to: to as Pile,
        count: count ? parseInt(count, 16) : undefined,
      });
      read += text.length;
    }
    if (read < word.length) return { moves, unreadable: word.slice(read) };
  }
  return { moves };
}

/** Splits text into moves, whatever its letter case, spacing and punctuation. */
export function splitNotation(text: string, pattern = MOVE): WrittenMoves {
  const words = tidy(text).split(/[\s,;.|/]+/);
  const spaced = readWords(words, pattern);
  if (spaced.unreadable === undefined) return spaced;
  // Spaces may fall inside moves too. If that is not the trouble, the words as typed name it better.
  const joined = readWords([words.join('')], pattern);
  return joined.unreadable === undefined ? joined : spaced;
}

export const pileMoveText = ({ from, to, count }: PileMove): string =>
  from + to + (count === undefined ? '' : `v${count.toString(16)}`);
