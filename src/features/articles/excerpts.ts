// The few piles of a position that matter to one move.
import { type Card, makeCard, type Suit, suitOf, SUITS } from '../../engine/cards.ts';
import { applyMove, checkMove, type Move } from '../../engine/moves.ts';
import { HOME, isCell, isColumn, type Pile } from '../../engine/piles.ts';
import { cardsIn, pileOf, pilesOf, type Position, cardsFrom } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { expandMove } from '../../engine/supermove.ts';

export interface ExcerptPile {
  readonly label: string;
  readonly cards: readonly Card[];
  /** More cards lie under those shown. */
  readonly isCut: boolean;
  readonly isTarget: boolean;
  /** Of a foundation. */
  readonly suit?: Suit;
}

export interface Excerpt {
  /** Piles that stand together, such as the cells. */
  readonly groups: readonly (readonly ExcerptPile[])[];
  readonly moving: readonly Card[];
}

export interface CarryFrame extends Excerpt {
  /** Missing from the last frame, which shows the result. */
  readonly step?: Move;
}

/** How many of a pile's cards to leave out, so that one shows under those that move. */
function hiddenIn(position: Position, pile: Pile, move: Move): number {
  const cards = cardsIn(position, pile);
  return Math.max(0, (cards.includes(move.card) ? cards.indexOf(move.card) : cards.length) - 1);
}

const cutPile = (position: Position, pile: Pile, hidden: number, target?: Pile): ExcerptPile => ({
  label: pile,
  cards: cardsIn(position, pile).slice(hidden),
  isCut: hidden > 0,
  isTarget: pile === target,
});

const foundations = (position: Position, card: Card): ExcerptPile[] =>
  SUITS.map((suit) => {
    const rank = position.foundations[suit] ?? 0;
    const cards = rank > 0 ? [makeCard(rank, suit)] : [];
    return { label: suit === 0 ? HOME : '', cards, isCut: false, isTarget: suit === suitOf(card), suit };
  });

/** The room that a run can use, if it is a run; then the source; and the destination last. */
export function moveExcerpt(position: Position, move: Move): Excerpt {
  const cut = (pile: Pile): ExcerptPile => cutPile(position, pile, hiddenIn(position, pile, move), move.to);
  const piles = pilesOf(position);
  const cells = piles.filter(isCell).map(cut);
  const spare = piles.filter(
    (pile) => isColumn(pile) && pile !== move.to && cardsIn(position, pile).length === 0,
  );
  const moving = cardsFrom(position, move.card);
  const room = moving.length > 1 ? [cells, spare.map(cut)].filter((group) => group.length > 0) : [];
  const destination =
    move.to === HOME ? foundations(position, move.card) : isCell(move.to) ? cells : [cut(move.to)];
  return { groups: [...room, [cut(pileOf(position, move.card))], destination], moving };
}

/** A run carried card by card: the position before each step, and the result. */
export function carryFrames(rules: Rules, start: Position, move: Move): CarryFrame[] {
  const checked = checkMove(rules, start, move);
  if (!checked.ok) throw new Error(`Cannot carry a run that may not move: ${checked.error.code}`);
  const steps = expandMove(rules, start, checked.value);
  const stops = [...new Set(steps.map(({ to }) => to))].filter((pile) => pile !== move.to);
  const groups = [stops.filter(isCell), [checked.value.from, ...stops.filter(isColumn), move.to]];

  let position = start;
  return [...steps, undefined].map((step) => {
    const frame = {
      groups: groups.map((piles) =>
        piles.map((pile) => cutPile(position, pile, hiddenIn(start, pile, move), step?.to)),
      ),
      moving: step ? [step.card] : [],
      step,
    };
    if (step) position = applyMove(position, step);
    return frame;
  });
}
