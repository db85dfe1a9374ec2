import type { Token } from './tokens.ts';

const CELL_WORDS =
  'free[ _-]?cells?|cells?|free|fc|reserves?|vrije cel(?:len)?|cel(?:len)?|תאים(?: פנויים)?|תא';
const FOUNDATION_WORDS =
  'foundations?(?: ?piles)?|founds?|home ?(?:cells?|s)?|goals?|basisstapels?|basis|aflegstapels?|ערי?מות ה?בסיס|ה?בסיס';
const COLUMN_WORD = /^(?:column|col|cascade|stack|pile|tableau|kolom|stapel|עמודה|טור)$/i;

const headerLabel = (words: string): RegExp =>
  new RegExp(String.raw`^[^\p{L}\d]*(?:${words})(?!\p{L})(?: ?\(?[\da-k]\)?(?=:))?(?: ?[:=])?`, 'iu');

export const CELLS_LABEL = headerLabel(CELL_WORDS);
export const FOUNDATIONS_LABEL = headerLabel(FOUNDATION_WORDS);

/** A label of cells or foundations further along a line. */
export const NEXT_HEADER = new RegExp(
  String.raw`(?<=[\s,;|/])(?<!free |home |vrije |ערימות |ערמות )(?=(?:${CELL_WORDS}|${FOUNDATION_WORDS}):)`,
  'iu',
);

/** What stands before a line's cards. `word` is what is left of it without its number. */
export interface Label {
  readonly text: string;
  readonly word: string;
  /** NaN if it has none. */
  readonly number: number;
  readonly isColumn: boolean;
}

const LABELS = [
  /^[\s"]*(?<word>)(?<number>\d\d?|[a-h])[:.)\]]/i,
  /^[\s"]*(?<word>\p{L}{0,20})[ #._]{0,2}(?<number>\d\d?|(?<= )[a-h])?:(?!.*:)/iu,
  /^[\s"]*(?<word>\p{L}{3,20}|)[ #._]{0,2}(?<number>\d\d?)(?![\p{L}\p{N}]| ?[♣♦♥♠])[.)]?/u,
];

/** `:`, `3.`, `c)`, `Column 3`, `cascade:`. */
export function labelOf(line: string): Label | undefined {
  const match = LABELS.map((pattern) => pattern.exec(line)).find(Boolean);
  if (!match) return undefined;
  const { word = '', number: name = '' } = match.groups ?? {};
  const number = /\d/.test(name) ? Number(name) : parseInt(name, 36) - 9;
  return { text: match[0], word, number, isColumn: COLUMN_WORD.test(word) || word + name === '' };
}

/** The eight names in a line such as `1 2 3 4 5 6 7 8` or `Col A, Col B, …`, which heads rows of cards. */
export function columnHeadings(tokens: readonly Token[]): Token[] | undefined {
  const names = tokens.filter(({ text }) => /\d|^[a-h]$/i.test(text));
  const endings = names.map(({ text }) => text.toLowerCase().replace(/^\D+(?=\d)/, '')).join('');
  return ['12345678', '01234567', 'abcdefgh'].includes(endings) && names.length === 8 ? names : undefined;
}
