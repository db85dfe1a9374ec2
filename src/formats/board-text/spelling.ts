import type { Suit } from '../../engine/cards.ts';
import { SUIT_SYMBOLS } from './lines.ts';

/** How one board writes its cards. It is chosen for the whole board, since `KH` is also Dutch for the king of clubs. */
export interface Spelling {
  readonly suitFirst: boolean;
  readonly dutch: boolean;
  /** Lower-case names. */
  readonly ranks: ReadonlyMap<string, number>;
  readonly suits: ReadonlyMap<string, Suit>;
  /** Matches card after card from the start of a word, with the groups `rank` and `suit`. */
  readonly card: RegExp;
}

const RANK_NAMES = [
  'a 2 3 4 5 6 7 8 9 t j q k',
  '1 2 3 4 5 6 7 8 9 10 11 12 13',
  '01 02 03 04 05 06 07 08 09 0',
  'ace two three four five six seven eight nine ten jack queen king',
  'aas twee drie vier vijf zes zeven acht negen tien boer vrouw heer',
  'אס 2 3 4 5 6 7 8 9 10 נסיך מלכה מלך',
];
const SUIT_NAMES = [
  'c d h s',
  [...SUIT_SYMBOLS].join(' '),
  'clubs diamonds hearts spades',
  'club diamond heart spade',
  'klaveren ruiten harten schoppen',
  'klaver',
  'תלתן יהלום לב עלה',
];
const DUTCH_RANKS = 'a 2 3 4 5 6 7 8 9 t b v h';
const DUTCH_SUITS = 'k r h s';

const numbered = (lists: readonly string[], first: number): Map<string, number> =>
  new Map(lists.flatMap((list) => list.split(' ').map((name, index) => [name, first + index] as const)));

const anyOf = (names: ReadonlyMap<string, number>): string =>
  [...names.keys()].sort((a, b) => b.length - a.length).join('|');

function makeSpelling(suitFirst: boolean, dutch: boolean): Spelling {
  const ranks = numbered(dutch ? [...RANK_NAMES, DUTCH_RANKS] : RANK_NAMES, 1);
  const suits = numbered(dutch ? [...SUIT_NAMES, DUTCH_SUITS] : SUIT_NAMES, 0);
  const [rank, suit] = [`(?<rank>${anyOf(ranks)})`, `(?<suit>${anyOf(suits)})`];
  return { suitFirst, dutch, ranks, suits, card: new RegExp(suitFirst ? suit + rank : rank + suit, 'gy') };
}

/** The usual one first. */
export const SPELLINGS: readonly Spelling[] = [
  makeSpelling(false, false),
  makeSpelling(true, false),
  makeSpelling(false, true),
  makeSpelling(true, true),
];
