import { type Card, makeCard } from '../../engine/cards.ts';
import type { Spelling } from './spelling.ts';

export interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export type CardToken = Span & { readonly kind: 'card'; readonly card: Card };

/** A gap is a mark for "no card here". Whatever is no token is a separator. */
export type Token = CardToken | (Span & { readonly kind: 'gap' | 'word' });

const WORD_OR_GAP = /[\p{L}\p{M}\p{N}♣♦♥♠]+|(?<![^\s,;|:"'[])[-_.*·]+(?![^\s,;|"'\]])/gu;

export const GAP_WORD = /^(?:[-_.*·]+|xx|empty|none|null|leeg|geen|ריק|ריקה|אין)$/i;

export const isCard = (token: Token): token is CardToken => token.kind === 'card';

export const isWord = (token: Token): boolean => token.kind === 'word';

export const wordsOf = (text: string): Span[] =>
  Array.from(text.matchAll(WORD_OR_GAP), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));

function cardOf({ ranks, suits }: Spelling, rankName = '', suitName = ''): Card | undefined {
  const [rank, suit] = [ranks.get(rankName.toLowerCase()), suits.get(suitName.toLowerCase())];
  return rank === undefined || suit === undefined ? undefined : makeCard(rank, suit);
}

/** `JD`, or `JDKD2S` with no separator. Nothing, unless the whole word is cards. */
function cardsInWord(word: Span, spelling: Spelling): CardToken[] {
  const cards = Array.from(word.text.toLowerCase().matchAll(spelling.card), ({ 0: name, index, groups }) => ({
    kind: 'card' as const,
    card: cardOf(spelling, groups?.rank, groups?.suit) as Card,
    text: word.text.slice(index, index + name.length),
    start: word.start + index,
    end: word.start + index + name.length,
  }));
  return cards.at(-1)?.end === word.end ? cards : [];
}

/** `10 ♠`, `queen of hearts`, `harten vrouw`. */
function cardInWords(text: string, words: readonly Span[], spelling: Spelling): CardToken | undefined {
  const [first, second, third] = words;
  const last = second?.text.toLowerCase() === 'of' ? third : second;
  if (!first || !last) return undefined;
  const [rank, suit] = spelling.suitFirst ? [last, first] : [first, last];
  const card = cardOf(spelling, rank.text, suit.text);
  if (card === undefined || rank.text === '0') return undefined;
  return { kind: 'card', card, text: text.slice(first.start, last.end), start: first.start, end: last.end };
}

export function tokenise(text: string, spelling: Spelling): Token[] {
  const words = wordsOf(text);
  const tokens: Token[] = [];
  for (const [index, word] of words.entries()) {
    if (word.start < (tokens.at(-1)?.end ?? 0)) continue;
    const cards = cardsInWord(word, spelling);
    if (cards.length > 0) tokens.push(...cards);
    else {
      const spelledOut = cardInWords(text, words.slice(index, index + 3), spelling);
      tokens.push(spelledOut ?? { ...word, kind: GAP_WORD.test(word.text) ? 'gap' : 'word' });
    }
  }
  return tokens;
}

/** A sentence can hold a card or two, and "as" and "ah" are cards. */
export function isProse(tokens: readonly Token[]): boolean {
  const words = tokens.filter(isWord);
  const lead = words.length - tokens.filter(isCard).length;
  return lead > 0 || (lead === 0 && words.some(({ text }) => /\p{L}{3}/u.test(text)));
}

/** The tokens after a label, less any remark in brackets, at their places in the whole line. */
export function tokensFrom(text: string, from: number, spelling: Spelling): Token[] {
  const blanked = (remark: string): string =>
    isProse(tokenise(remark, spelling)) ? ' '.repeat(remark.length) : remark;
  return tokenise(' '.repeat(from) + text.slice(from).replace(/\([^()]{1,80}\)/g, blanked), spelling);
}
