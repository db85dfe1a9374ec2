// The names of cards, piles and counts, made from plain words so that a page can carry them to its script:
//   namesFrom(nameWords).card(0) === 'ace of clubs'
import { type Card, rankOf, suitOf } from '../engine/cards.ts';
import { HOME, isColumn, type Pile } from '../engine/piles.ts';
import type { GameName } from '../engine/rules.ts';
import { fill, type Grammar, grammarOf, type PluralForms } from './format.ts';
import type { Locale } from './locales.ts';

type Phrase =
  'card' | 'column' | 'cell' | 'home' | 'deal' | 'negativeDeal' | 'noCells' | 'empty' | 'pastedBoard';

export interface NameWords extends Record<Phrase, string>, Record<'cells' | 'cards' | 'moves', PluralForms> {
  readonly locale: Locale;
  readonly ranks: readonly string[];
  readonly suits: readonly string[];
  readonly games: Readonly<Record<GameName, string>>;
  /** For where a card goes: a language may need an article or a prefix there. */
  readonly homeAfterTo: string;
  readonly destination: string;
}

export interface Names extends Grammar, Pick<NameWords, 'games' | 'empty' | 'pastedBoard'> {
  readonly card: (card: Card) => string;
  readonly pile: (pile: Pile) => string;
  readonly destination: (pile: Pile) => string;
  readonly deal: (deal: number) => string;
  readonly cells: (count: number) => string;
  readonly cards: (count: number) => string;
  readonly moves: (count: number) => string;
}

export function namesFrom(words: NameWords): Names {
  const grammar = grammarOf(words.locale);
  const { plural } = grammar;
  const nameOf = (pile: Pile): string =>
    pile === HOME ? words.home : fill(isColumn(pile) ? words.column : words.cell, { pile });
  return {
    ...words,
    ...grammar,
    card: (card) =>
      fill(words.card, { rank: words.ranks[rankOf(card) - 1], suit: words.suits[suitOf(card)] }),
    pile: nameOf,
    destination: (pile) =>
      fill(words.destination, { pile: pile === HOME ? words.homeAfterTo : nameOf(pile) }),
    deal: (deal) => fill(deal < 0 ? words.negativeDeal : words.deal, { deal }),
    cells: (count) => (count === 0 ? words.noCells : plural(count, words.cells)),
    cards: (count) => plural(count, words.cards),
    moves: (count) => plural(count, words.moves),
  };
}
