import { FOUNDATIONS_LABEL, NEXT_HEADER } from './labels.ts';
import type { Line } from './lines.ts';
import { type Spelling, SPELLINGS } from './spelling.ts';
import { isCard, tokenise } from './tokens.ts';

/** fc-solve's mark for a column. Eight after the headers are a board, however few its cards. */
const BEFORE_COLON = /\s(?=:(?!\S))/;

/** What stands for a line break in a board on one line, the least doubtful first. */
const BREAKS = [
  /(?<=\]) ?,? ?(?=[[-])|(?<=- ),(?= ?[[-])/,
  /\s(?=:)/,
  /(?<=[\s,;|/])(?<!(?:column|col|kolom|row) )(?=(?:(?:column|col|kolom|row) )?\d[:.)])/i,
  /\//,
  /\|/,
  /;/,
  /:/,
  /,/,
  /\t/,
  / {2,}/,
  / /,
];

/** Splits a line that holds several headers, or a whole board, into the lines that it stands for. */
export function unfold(lines: readonly Line[], spelling: Spelling): Line[] {
  const countCards = (text: string): number => tokenise(text, spelling).filter(isCard).length;
  const parts = lines.flatMap((line) => {
    const whole = line.text.replace(/\[ {0,3}\]|\( {0,3}\)/g, (empty) => '-'.padEnd(empty.length));
    const pieces = whole.split(BEFORE_COLON);
    const texts = pieces.length === 9 ? pieces : [whole];
    return texts.flatMap((text) => text.split(NEXT_HEADER)).map((text) => ({ ...line, text }));
  });
  const counts = parts.map(({ text }) => countCards(text));
  const most = Math.max(...counts);
  const longest = counts.indexOf(most);
  const line = parts[longest];
  // Besides it there may be the two headers, and a title that seems to name a card.
  if (!line || most <= 8 || most > 60 || counts.filter((count) => count > 0).length > 3) return parts;

  for (const lineBreak of BREAKS) {
    const pieces = line.text.split(lineBreak);
    const filled = pieces.filter((piece) => countCards(piece) > 0).length;
    if (filled > 1 && filled <= 10 && filled < most) {
      // Between two breaks, nothing is an empty column.
      const texts = pieces.map((text, index) =>
        index % (pieces.length - 1) > 0 && !text.trim() ? '-' : text,
      );
      return parts.toSpliced(longest, 1, ...texts.map((text) => ({ ...line, text })));
    }
  }
  return parts;
}

/** The spelling that finds the most of the deck. Dutch must win by two cards, so that one typo stays a typo. */
export function chooseSpelling(lines: readonly Line[]): Spelling {
  // Foundations are often written suit first on a board that is not, and late in a game they outnumber its cards.
  const texts = lines
    .flatMap(({ text }) => text.split(NEXT_HEADER))
    .filter((text) => !FOUNDATIONS_LABEL.test(text));
  const found = SPELLINGS.map((spelling) => {
    const cards = texts.flatMap((text) => tokenise(text, spelling).filter(isCard));
    return new Set(cards.map(({ card }) => card)).size - (spelling.dutch ? 1 : 0);
  });
  return SPELLINGS[found.indexOf(Math.max(...found))] as Spelling;
}
