import { type Card, isRed, rankOf, suitOf } from './cards.ts';
import { applyMove, type LegalMove, type Move } from './moves.ts';
import { HOME } from './piles.ts';
import { homeRank, pileOf, type Position, positionKey } from './position.ts';
import type { Rules } from './rules.ts';

/** The rank up to which both suits of the other colour are home. */
function otherColourHome({ foundations }: Position, card: Card): number {
  const suit = isRed(card) ? 0 : 1;
  return Math.min(foundations[suit] ?? 0, foundations[3 - suit] ?? 0);
}

/**
 * Microsoft's rule: a card is safe to send home when no card is left that could need to lie on it.
 * When building by suit that card is already home.
 */
export function isSafeHome(rules: Rules, position: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (homeRank(position, card) !== rank - 1) return false;
  return rank <= 2 || rules.building === 'suit' || otherColourHome(position, card) >= rank - 1;
}

/** Safe moves home are not counted, whoever makes them. */
export const isFreeMove = (rules: Rules, position: Position, move: LegalMove): boolean =>
  move.to === HOME && isSafeHome(rules, position, move.card);

/**
 * Raymond's rule goes further, and still cannot lose a game: any card that could need to lie on this one can go home
 * itself. These moves are counted, and written in a link, as the player's own.
 */
export function isHarmlessHome(rules: Rules, position: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (homeRank(position, card) !== rank - 1) return false;
  const twin = position.foundations[3 - suitOf(card)] ?? 0;
  return (
    isSafeHome(rules, position, card) || (otherColourHome(position, card) >= rank - 2 && twin >= rank - 3)
  );
}

/** The lowest card that autoplay would send home now. */
export function nextSafeMove(rules: Rules, position: Position, isSafe = isSafeHome): LegalMove | undefined {
  let card = Infinity;
  for (const column of position.columns) {
    const open = column[column.length - 1] ?? Infinity;
    if (open < card && isSafe(rules, position, open)) card = open;
  }
  for (const held of position.cells)
    if (held !== null && held < card && isSafe(rules, position, held)) card = held;
  return card === Infinity ? undefined : { card, from: pileOf(position, card), to: HOME, count: 1 };
}

/** Sends every safe card home. That never changes a verdict, so positions are compared after it. */
export function settle(rules: Rules, start: Position): { position: Position; moves: Move[] } {
  const moves: Move[] = [];
  let position = start;
  for (let safe; (safe = nextSafeMove(rules, position)); position = applyMove(position, safe)) {
    moves.push({ card: safe.card, to: HOME });
  }
  return { position, moves };
}

export const settledKey = (rules: Rules, position: Position): string =>
  positionKey(settle(rules, position).position);
