import { type Card, DECK, KING, makeCard, rankOf, suitOf, SUITS } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { BoardError } from './report.ts';
import type { Sections } from './sections.ts';
import { isCard } from './tokens.ts';

/** More cards than any slip of the hand explains. */
const SEVERAL_BOARDS = 78;

/** For each card, the lines that put it in a column or a cell. */
function linesOfCards({ table, cells }: Sections): number[][] {
  const lines = DECK.map((): number[] => []);
  for (const { cards, number } of table) for (const { card } of cards) lines[card]?.push(number);
  for (const card of cells?.slots ?? []) if (cells && card !== null) lines[card]?.push(cells.line);
  return lines;
}

/** A line that was passed over, though it has a missing card, is the cause: name what spoiled it. */
function blameProse({ prose }: Sections, missing: readonly Card[]): BoardError | undefined {
  for (const { tokens, number } of prose) {
    const words = tokens.filter(({ kind }) => kind === 'word');
    const lost = tokens.filter(isCard).filter(({ card }) => missing.includes(card));
    if (words[0] && lost.length * 3 >= words.length)
      return { code: 'not-a-card', line: number, text: words[0].text };
  }
  return undefined;
}

/**
 * Checks that the text holds one deck, and gives the foundations. Where the text names none, each suit's cards
 * below its lowest one on the table are home.
 */
export function checkDeck(sections: Sections): Result<number[], BoardError> {
  const lines = linesOfCards(sections);
  const count = lines.flat().length;
  if (count === 0) return fail({ code: 'no-cards' });
  if (count >= SEVERAL_BOARDS) return fail({ code: 'several-boards', cards: count });

  const isAbsent = (card: Card): boolean => lines[card]?.length === 0;
  const written = sections.foundations?.tops.size ? sections.foundations : undefined;
  const foundations = SUITS.map((suit) => {
    if (written) return written.tops.get(suit) ?? 0;
    let rank = 0;
    while (rank < KING && isAbsent(makeCard(rank + 1, suit))) rank++;
    return rank;
  });
  const isHome = (card: Card): boolean => rankOf(card) <= (foundations[suitOf(card)] ?? 0);

  const duplicates = DECK.map((card) => ({
    card,
    lines: [...(written && isHome(card) ? [written.line] : []), ...(lines[card] ?? [])],
  })).filter((card) => card.lines.length > 1);
  const absent = DECK.filter(isAbsent);
  const holes = absent.filter((card) => !isHome(card));
  if (holes.length === 0 && duplicates.length === 0) return ok(foundations);

  // Low cards are taken to be home only if that explains most of what is absent.
  const missing = written || (count < 52 && absent.length > 3 * holes.length) ? holes : absent;
  return fail(blameProse(sections, missing) ?? { code: 'wrong-cards', missing, duplicates });
}
