// A move in words, such as "Move the six of spades to a free cell" or "column 3 -> column 5".
import { type Card, makeCard, parseCard } from '../../engine/cards.ts';
import { CELLS, COLUMNS, HOME, type Pile } from '../../engine/piles.ts';

/** Where a move ends: a pile, the card that it lands on, or whichever such pile is empty. */
export type Target = Pile | Card | 'cell' | 'column';

export interface ParsedMove {
  readonly text: string;
  readonly from: Pile | Card;
  readonly to: Target;
  readonly count?: number;
}

const LONGEST_MOVE = 200;
const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

const SENTENCE =
  /^(?:(?:move|put|play|place|zet|leg|verplaats):? )?(?<what>.+?)(?: from (?<source>.+?))? (?:to|onto|on|into|in|naar|op) (?<target>.+)$/;
const COUNTED = /^(?:(?<count>\d\d?) cards?|card) from (?<source>.+)$/;
const FOUNDATION = /^(?:(?:club|diamond|heart|spade)s? )?(?:foundations?|home|basisstapels?)(?: \w+)?$/;
const PILE =
  /^(?:(?<column>column|col|stack|cascade|tableau|pile|kolom)|(?:free ?)?cell?|reserve)(?: ?(?<name>[\da-k]))?$/;

function cardNamed(text: string): Card | undefined {
  const [, rankWord = '', suit = ''] = /^(\w+) of (club|diamond|heart|spade)s?$/.exec(text) ?? [];
  const rank = RANKS.indexOf(rankWord) + 1;
  if (rank > 0) return makeCard(rank, 'cdhs'.indexOf(suit.charAt(0)));
  const lettered = text.replace(/ ?([♠-♧])\ufe0f?/, (_, sign: string) =>
    'cdhs'.charAt(SUIT_SIGNS.indexOf(sign) % 4),
  );
  return parseCard(suit ? rankWord + suit.charAt(0) : lettered);
}

function placeNamed(text: string, firstNumber: number): Target | undefined {
  if (FOUNDATION.test(text)) return HOME;
  const pile = PILE.exec(text.replace(/^(?:first )?(?:empty|open|lege|vrije|free(?= col)) /, ''))?.groups;
  if (!pile) return cardNamed(text);
  const { column, name } = pile;
  if (!name) return column ? 'column' : 'cell';
  if (/\d/.test(name)) return (column ? COLUMNS : CELLS)[Number(name) - firstNumber];
  return column ? undefined : CELLS.find((cell) => cell === name);
}

/** fc-solve counts its stacks and cells from 0, and so does any text that has a pile 0. */
export const firstPileNumber = (text: string): number =>
  /\b(?:column|col|stack|cascade|pile|(?:free)?cell) 0\b|^ *Move (?:a|\d+) cards? from (?:stack|freecell) \d/im.test(
    text,
  )
    ? 0
    : 1;

export function readWordedMove(text: string, firstNumber: number): ParsedMove | undefined {
  if (text.length > LONGEST_MOVE) return undefined;
  const plain = text
    .toLowerCase()
    .replace(/\([^()]*\)|[.!,;]\s*$/g, ' ')
    .replace(/-*>|→/g, ' to ')
    .replace(/\b(?:the|its|een|de|an?(?= +(?:card|free|empty|open|cell|column|foundation)))\b/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<! to) home$/, ' to home');
  const { what = '', source, target = '' } = SENTENCE.exec(plain)?.groups ?? {};
  const counted = COUNTED.exec(`${what} from ${source}`)?.groups;
  const from = placeNamed(counted?.source ?? what.replace(/^from /, ''), firstNumber);
  const to = placeNamed(target, firstNumber);
  if (from === undefined || from === 'cell' || from === 'column' || to === undefined) return undefined;
  return { text: text.trim(), from, to, count: counted?.count ? Number(counted.count) : undefined };
}
