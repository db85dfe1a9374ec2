// Checks that the lines hold one deck and nothing unexplained, whatever their layout.
import { type Card, DECK, KING, makeCard, rankOf, suitOf, SUITS } from '../../engine/cards.ts';
import type { BoardError } from './report.ts';
import type { Sections } from './sections.ts';
import { isWord } from './tokens.ts';

/** More cards than any slip of the hand explains. */
const SEVERAL_BOARDS = 78;

/** A word that is no card, or a label that sets some lines apart without saying what they are. */
function findStray({ table, prose }: Sections, unplaced: readonly Card[]): BoardError | undefined {
  const ranks = [...table, ...prose].filter(({ text }) =>
    /^(?:[\s,;:?]*(?:10|[\dATJQK])\b){4,}[\s?]*$/.test(text),
  );
  const [first] = ranks.sort((one, other) => one.number - other.number);
  if (first && ranks.length > 2) return { code: 'no-suits', line: first.number, text: first.text.trim() };
  const isMixed = new Set(table.map(({ label }) => label?.word)).size > 1;
  const odd = table.find(({ label }) => isMixed && label?.word && !label.isColumn);
  if (odd?.label) return { code: 'unknown-label', line: odd.number, text: odd.label.text.trim() };
  // A remark with a card that has no other place may be a pile, so it is not passed over.
  const spoiled = prose.filter(({ cards }) =>
    cards.some(({ card, text }) => unplaced.includes(card) && !/^[Aa]s$/.test(text)),
  );
  const line = [...table, ...spoiled].find(({ tokens }) => tokens.some(isWord));
  return line && { code: 'not-a-card', line: line.number, text: line.tokens.find(isWord)?.text ?? '' };
}

/** Gives the foundations. Where the text names none, each suit's cards below its lowest one on the table are home. */
export function checkDeck(sections: Sections): { home: number[]; error?: BoardError } {
  const { table, cells, foundations, ranks } = sections;
  const lines = DECK.map((): number[] => []);
  for (const { cards, number } of table) for (const { card } of cards) lines[card]?.push(number);
  for (const card of cells?.slots ?? []) if (cells && card !== null) lines[card]?.push(cells.line);
  const count = lines.flat().length;
  const absent = DECK.filter((card) => lines[card]?.length === 0);
  const home = SUITS.map((suit) => {
    const cards = DECK.filter((card) => suitOf(card) === suit);
    if (foundations) return cards.findLastIndex((card) => foundations.cards.includes(card)) + 1;
    return [...cards, makeCard(KING + 1, suit)].findIndex((card) => !absent.includes(card));
  });
  const isHome = (card: Card): boolean => rankOf(card) <= (home[suitOf(card)] ?? 0);
  if (foundations) for (const card of DECK.filter(isHome)) lines[card]?.unshift(foundations.line);
  const duplicates = lines.flatMap((lines, card) => (lines.length > 1 ? { card, lines } : []));
  const holes = absent.filter((card) => !isHome(card));
  // Low cards are taken to be home only if that explains most of what is absent.
  const missing = foundations || (count < 52 && absent.length > 3 * holes.length) ? holes : absent;

  if (count >= SEVERAL_BOARDS) return { home, error: { code: 'several-boards', cards: count } };
  const stray = sections.error ?? findStray(sections, foundations ? holes : absent);
  if (stray || count === 0) return { home, error: stray ?? { code: 'no-cards' } };
  if (ranks && ranks.text.split(/\D+/).sort().join() !== home.toSorted().join())
    return { home, error: { code: 'bad-foundations', line: ranks.number, text: ranks.text } };
  const hasTwelve = table.some(({ cards }) => cards.some(({ text }) => text.includes('12')));
  if (hasTwelve && SUITS.every((suit) => holes.includes(makeCard(KING, suit))))
    return { home, error: { code: 'ranks-from-zero' } };
  return holes.length + duplicates.length > 0
    ? { home, error: { code: 'wrong-cards', missing, duplicates } }
    : { home };
}
