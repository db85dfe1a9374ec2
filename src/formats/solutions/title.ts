// The lines around a solution: titles, which may name its deal and rules, and closing remarks.
import type { GameName } from '../../engine/rules.ts';
import { splitNotation, type WrittenMoves } from '../notation-text.ts';
import { readWordedMove } from './words.ts';

export interface Title {
  /** As it is written, since it may be no deal. */
  readonly deal?: string;
  readonly game?: GameName;
  readonly cells?: number;
}

/** Standard notation, with `0` for a column and `r` for any cell. */
const WIDER_MOVE = /([0-8a-hk])([0-8a-hkr])(?:v([1-9a-d]))?/gy;

/** A count may also stand in brackets, as in `05{3}`. */
export const splitMoves = (text: string): WrittenMoves =>
  splitNotation(
    text.replace(/(?<=\d)[{([](\d|1[0-3])[})\]]/g, (_, count) => `v${Number(count).toString(16)}`),
    WIDER_MOVE,
  );

export const isNotation = (text: string): boolean => splitMoves(text).unreadable === undefined;

export const isName = (word: string): boolean =>
  /\p{L}{3}/u.test(word) && !/\d\p{L}+\d/u.test(word) && !isNotation(word);

const DEAL =
  /(?:^\W{0,9}#|(?:game|deal|freecell|eight.?off|spel|חלוקה|משחק)(?: (?:no|nr|number|nummer|מספר)\.?)?[\s:#]{0,3}|\s#)(-?\d+(?:[,.]\d{3})*)(?![a-z\d]| ?(?:free ?)?cel| moves| zetten)/iu;
const DATE = /^\d{1,4}([-./])\d\d?\1\d{1,4}$/;
const CELLS =
  /(?<![\p{L}\d])(\d|no|zero|one|two|three|four|five|six|seven|eight|geen|בלי|שני)[ -](?:(?:free ?)?cel(?:ls?|len)?\b|תאים)|\bcells ?[:=] ?(\d)\b|(תא אחד)/iu;
const CELL_WORDS = [
  'no zero geen בלי',
  'one אחד',
  'two שני',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
];
const GAMES: readonly (readonly [GameName, RegExp])[] = [
  ['bakers', /\bbaker['’]?s\b|בייקר/i],
  ['eight-off', /\b(?:eight|8)[ _-]?off\b|אייט אוף/i],
  ['freecell', /(?<![\w/.-])freecell(?![\w.-]| solver| pro| (?:deal|solve) \d+ .*\|)|פריסל/i],
];

function cellsNamed(line: string): number | undefined {
  const word = CELLS.exec(line)?.slice(1).find(Boolean)?.toLowerCase().split(' ').at(-1);
  if (word === undefined) return undefined;
  return /\d/.test(word) ? Number(word) : CELL_WORDS.findIndex((words) => words.split(' ').includes(word));
}

export const dealNamed = (line: string): string | undefined => DEAL.exec(line)?.[1];

/** What an earlier line said stands. */
export const addToTitle = (title: Title, line: string): Title => ({
  deal: title.deal ?? dealNamed(line),
  game: title.game ?? GAMES.find(([, name]) => name.test(line))?.[0],
  cells: title.cells ?? cellsNamed(line),
});

const CARD = String.raw`(?<![\p{L}\d])(?:(?:10|[2-9])[cdhsCDHS]|[ATJQK][CDHS]|(?:10|[\dATJQKatjqk]) ?[♠-♧])(?![\p{L}\d])`;
/** A card and where it goes, though perhaps in words that are not known. */
export const STARTS_AS_MOVE = new RegExp(
  String.raw`^\W*(?:\d+\W+)?(?:\p{L}+ )?${CARD} ?(?:(?:on)?to |naar |-*>|→|\p{L}+$)`,
  'u',
);
const MOVE_PART = new RegExp(String.raw`${CARD}|\b[1-8][a-h]\b|\b[a-d][1-8h]\b`, 'u');
const MOVE_WORD =
  /\b(?:ace|king|queen|jack|clubs|diamonds|hearts|spades|home|foundations?|(?:column|stack|pile|cell|kolom) \w\b|aas|basisstapel)\b/i;

/** Whether a title or a remark names a card, a pile or a move. */
export const mayHoldMove = (text: string): boolean => MOVE_PART.test(text) || MOVE_WORD.test(text);

/** A line of moves with a slip in it is not prose: most of its words are still moves. */
export function isProse(line: string): boolean {
  if (line.startsWith('#')) return true;
  const words = line.split(/[\s,;|]+/).filter(Boolean);
  if (!words.some(isName) || STARTS_AS_MOVE.test(line)) return false;
  if (/^(?:\W*\d+\W+)?move\b.{0,60} (?:on)?to |^\W{0,3}1[.)|\t ]/i.test(line)) return false;
  if (readWordedMove(line.replace(/^\W*\d+[^\w♠-♧]+(?!of )/, ''), 1) ?? readWordedMove(line, 1)) return false;
  const moves = words.filter((word) => /\w/.test(word) && !DATE.test(word) && isNotation(word));
  return moves.length * 2 < words.length || (words.length <= 6 && DEAL.test(line));
}
