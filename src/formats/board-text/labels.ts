import type { Spelling } from './spelling.ts';
import { isCard, isProse, type Span, tokenise, tokensFrom, wordsOf } from './tokens.ts';

const CELL_WORDS =
  'free[ _-]?cells?|cells?|free|fc|reserves?|vrije cel(?:len)?|cel(?:len)?|תאים(?: פנויים)?|תא';
const FOUNDATION_WORDS =
  'foundations?(?: piles)?|founds?|home ?(?:cells?|s)?|goals?|decks|basisstapels?|basis|aflegstapels?|ערי?מות ה?בסיס|ה?בסיס';
const COLUMN_WORDS = 'column|col|cascade|stack|pile|tableau|kolom|stapel|עמודה|טור';
const ROW_WORDS = 'row|rij|שורה';

const OPENING = String.raw`^[^\p{L}\p{N}♣♦♥♠]*`;

const headerLabel = (words: string): RegExp =>
  new RegExp(String.raw`${OPENING}(?:${words})(?!\p{L})(?: ?\(?[\da-k]\)?(?=:))?(?:["*_ ]{0,3}[:=])?`, 'iu');

export const CELLS_LABEL = headerLabel(CELL_WORDS);
export const FOUNDATIONS_LABEL = headerLabel(FOUNDATION_WORDS);

/** A header's label further along a line. */
export const NEXT_HEADER = new RegExp(
  String.raw`(?<=[\s,;|/"])(?<!free |home |vrije |ערימות |ערמות )(?=(?:${CELL_WORDS}|${FOUNDATION_WORDS}|columns|tableau|cascades)"?:)`,
  'iu',
);

/** What stands before a line's cards. */
export interface Label {
  readonly end: number;
  readonly number?: number;
  /** What it says that the line is, if it does. */
  readonly layout?: 'columns' | 'rows';
}

const NUMBERED = new RegExp(
  String.raw`${OPENING}(?:(?<column>${COLUMN_WORDS})|(?<row>${ROW_WORDS})|[cprst])?[ #._]{0,2}(?<number>\d{1,2})(?![\p{L}\p{N}♣♦♥♠])[:.)\]]?`,
  'iu',
);
const LETTERED = new RegExp(String.raw`${OPENING}(?:(?:${COLUMN_WORDS}) )?(?<letter>[a-h])[:.)]`, 'iu');

/** `:`, `3.`, `Column 3`, `c)`: the labels that stand for a column even with no cards after them. */
function lineLabel(text: string): Label | undefined {
  const colon = /^[\s"]*(?:column|col|cascade|stack|pile|kolom|(row))?:/i.exec(text);
  if (colon) return { end: colon[0].length, layout: colon[1] ? 'rows' : 'columns' };
  const match = NUMBERED.exec(text) ?? LETTERED.exec(text);
  if (!match) return undefined;
  const { column, row, number, letter = '' } = match.groups ?? {};
  return {
    end: match[0].length,
    number: number ? Number(number) : parseInt(letter, 36) - 9,
    layout: column ? 'columns' : row ? 'rows' : undefined,
  };
}

export function labelOf(text: string, spelling: Spelling): Label | undefined {
  const firstCard = tokenise(text, spelling).find(isCard);
  const label = lineLabel(text);
  // `C1` and `10 ♠` begin like labels. Only a colon that is no separator settles it against the card.
  const endsInOnlyColon = label && text.indexOf(':') === label.end - 1 && !text.includes(':', label.end);
  if (label && (!firstCard || firstCard.start >= label.end || endsInOnlyColon)) return label;
  const end = text.slice(0, firstCard?.start ?? 0).search(/[:=][^:=]*$/) + 1;
  return end > 0 && !isProse(tokensFrom(text, end, spelling)) ? { end } : undefined;
}

/** The eight names in a line such as `1 2 3 4 5 6 7 8` or `Col A, Col B, …`, which heads rows of cards. */
export function columnHeadings(text: string): Span[] | undefined {
  const names = wordsOf(text).filter((word) => /^(?:\p{L}*\d|[a-h])$/iu.test(word.text));
  const endings = names.map((name) => name.text.slice(-1).toLowerCase()).join('');
  const prefixes = new Set(names.map((name) => name.text.slice(0, -1)));
  return ['12345678', '01234567', 'abcdefgh'].includes(endings) && prefixes.size === 1 ? names : undefined;
}
