// Why a move lost. A win from just before it is replayed after it, and the engine's refusal is the reason:
//   const mistake = mistakeOf(rules, { start: positionBefore, moves: win }, losingMove);
// That shows why this win is gone. That every win is gone is the solver's verdict, which the caller has.
import { settle } from '../../engine/autoplay.ts';
import type { Card } from '../../engine/cards.ts';
import { countFreeCells } from '../../engine/carry.ts';
import { applyMove, type LegalMove } from '../../engine/moves.ts';
import { HOME, isCell, isColumn } from '../../engine/piles.ts';
import { cardsIn, pileOf, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Line } from '../../solver/follow-line.ts';
import { type LooseMove, looseMovesOf, type LooseReplay, replayLoosely } from '../../solver/loose-line.ts';
import { firstRealMove } from './review.ts';

export const MISTAKE_KINDS = ['cell', 'landing', 'carry', 'column', 'covered', 'other'] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** What the win's blocked move was for. */
export type Purpose =
  | { readonly kind: 'home' | 'uncover'; readonly card: Card }
  | { readonly kind: 'build'; readonly card: Card; readonly onto: Card }
  | { readonly kind: 'empty' };

export interface Mistake {
  readonly kind: MistakeKind;
  readonly played: LooseMove;
  readonly filledLastCell: boolean;
  /** The first move of the win that can no longer be made. */
  readonly blocked: LooseMove;
  readonly purpose?: Purpose | undefined;
  /** For `landing` and `covered`: the card that is out of reach, and why. */
  readonly lacking?: { readonly card: Card; readonly where: 'home' | 'cell' | 'covered' };
  /** If a run is too long: how many cards can be carried by then. */
  readonly limit?: number | undefined;
  readonly better: LegalMove;
}

/** A learner cannot see a purpose that lies more card movements ahead. */
const HORIZON = 8;

function purposeOf([blocked, ...later]: readonly LooseMove[]): Purpose | undefined {
  const { move, before } = blocked as LooseMove;
  if (!isColumn(move.from) || move.to === HOME) return undefined;
  const under = cardsIn(before, move.from).slice(0, -move.count);
  const goesHome = later
    .slice(0, HORIZON)
    .find(({ move: { card, to } }) => to === HOME && under.includes(card));
  if (goesHome) return { kind: 'home', card: goesHome.move.card };
  // A card that is only parked in its turn is not what the digging is for.
  for (const {
    move: { card },
    onto,
  } of later.slice(0, HORIZON))
    if (onto !== undefined && (under.includes(card) || under.includes(onto)))
      return { kind: 'build', card, onto };
  const card = under.at(-1);
  return card === undefined ? { kind: 'empty' } : { kind: 'uncover', card };
}

const liesOn = (position: Position, top: Card, card: Card): boolean => {
  const cards = cardsIn(position, pileOf(position, card));
  return cards.indexOf(top) > cards.indexOf(card);
};

function causeOf(
  played: LegalMove,
  { move, onto }: LooseMove,
  { position, blocked }: LooseReplay,
): Pick<Mistake, 'kind' | 'lacking' | 'limit'> {
  const error = blocked?.error;
  if (error && liesOn(position, played.card, move.card))
    return {
      kind: 'covered',
      lacking: { card: move.card, where: 'covered' },
      limit: error.code === 'run-too-long' ? error.limit : undefined,
    };
  if (error) return error.code === 'run-too-long' ? { kind: 'carry', limit: error.limit } : { kind: 'other' };
  if (onto === undefined) return { kind: isCell(move.to) ? 'cell' : 'column' };
  const pile = pileOf(position, onto);
  if (!isColumn(pile))
    return { kind: 'landing', lacking: { card: onto, where: pile === HOME ? 'home' : 'cell' } };
  return {
    kind: liesOn(position, played.card, onto) ? 'covered' : 'landing',
    lacking: { card: onto, where: 'covered' },
  };
}

/** Nothing if the win can still be played after the move. */
export function mistakeOf(rules: Rules, win: Line, move: LegalMove): Mistake | undefined {
  const after = settle(rules, applyMove(win.start, move)).position;
  const line = looseMovesOf(rules, win);
  const replay = replayLoosely(rules, after, line);
  const blocked = replay.blocked && line[replay.blocked.index];
  if (!blocked) return undefined;
  return {
    ...causeOf(move, blocked, replay),
    played: looseMovesOf(rules, { start: win.start, moves: [move] })[0] as LooseMove,
    filledLastCell: isCell(move.to) && countFreeCells(after) === 0,
    blocked,
    purpose: purposeOf(line.slice(line.indexOf(blocked))),
    better: firstRealMove(rules, win),
  };
}
