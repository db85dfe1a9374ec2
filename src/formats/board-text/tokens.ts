import { type Card, makeCard } from '../../engine/cards.ts';

/** How one board writes its cards. It is chosen for the whole board, since `KH` is also Dutch for the king of clubs. */
export interface Spelling {
  readonly suitFirst: boolean;
  readonly dutch: boolean;
  /** By their names in lower case. */
  readonly cards: ReadonlyMap<string, Card>;
}

const RANKS = ['a 2 3 4 5 6 7 8 9 t j q k', '1 2 3 4 5 6 7 8 9 10 11 12 13', '01 02 03 04 05 06 07 08 09 0'];
const SUITS = ['c d h s', '♣ ♦ ♥ ♠', 'clubs diamonds hearts spades', 'klaveren ruiten harten schoppen'];

const numbered = (lists: readonly string[]): [number, string][] =>
  lists.flatMap((list) => [...list.split(' ').entries()]);

function makeSpelling(suitFirst: boolean, dutch: boolean): Spelling {
  const cards = new Map<string, Card>();
  for (const [index, rank] of numbered(dutch ? [...RANKS, 'a 2 3 4 5 6 7 8 9 t b v h'] : RANKS))
    for (const [suit, name] of numbered(dutch ? [...SUITS, 'k r h s'] : SUITS))
      cards.set(suitFirst ? name + rank : rank + name, makeCard(index + 1, suit));
  return { suitFirst, dutch, cards };
}

/** The usual one first. */
export const SPELLINGS = [false, true].flatMap((dutch) => [
  makeSpelling(false, dutch),
  makeSpelling(true, dutch),
]);

/** Stands for a word that is no card, so that it keeps its place in a draft. */
export const UNKNOWN: Card = -1;

/** A card, an unknown word, or with null a mark for "no card here". Whatever is no token is a separator. */
export interface Token {
  readonly card: Card | null;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const WORD_OR_GAP = /[\p{L}\p{M}\p{N}♣♦♥♠]+|(?<![^\s,;|:"'[])[-_.*·]+(?![^\s,;|"'\]])/gu;
const GAP = /^(?:[-_.*·]+|empty|none|null|leeg|geen|ריק|ריקה|אין)$/i;

export const isWord = ({ card }: Token): boolean => card === UNKNOWN;
export const isCard = ({ card }: Token): boolean => card !== null && card !== UNKNOWN;

export function tokenise(line: string, { cards }: Spelling): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index: start } of line.matchAll(WORD_OR_GAP)) {
    const [last, end] = [tokens.at(-1), start + text.length];
    const card = GAP.test(text) ? null : (cards.get(text.toLowerCase()) ?? UNKNOWN);
    // A rank and its suit may stand apart, as in `10 ♠`.
    const joined =
      last && isWord(last) && card === UNKNOWN ? cards.get((last.text + text).toLowerCase()) : undefined;
    if (last && joined !== undefined)
      tokens.splice(-1, 1, { ...last, card: joined, text: last.text + text, end });
    else tokens.push({ card, text, start, end });
  }
  return tokens;
}

/** A sentence can hold a card or two, and "as" and "ah" are cards. */
export const isProse = (tokens: readonly Token[]): boolean =>
  tokens.filter(isWord).length >= tokens.filter(isCard).length &&
  tokens.some((token) => isWord(token) && /\p{L}{3}|\d{3}/u.test(token.text));
