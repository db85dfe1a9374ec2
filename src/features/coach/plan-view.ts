// A plan in words, with each card as a token for `WithCards`.
import type { LegalMove } from '../../engine/moves.ts';
import { isColumn } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import { cardToken } from '../../ui/deck/indices.ts';
import type { Goal } from './goals.ts';
import type { Reason } from './plan.ts';

export function moveText({ coach }: Messages, position: Position, { card, to, count }: LegalMove): string {
  const onto = isColumn(to) ? cardsIn(position, to).at(-1) : undefined;
  return coach.plan.move(cardToken(card), count, to, onto === undefined ? undefined : cardToken(onto));
}

export function aimText({ coach: { plan } }: Messages, goal: Goal): string {
  if (goal.kind === 'empty') return plan.empty(goal.column);
  if (goal.kind === 'free') return plan.free(goal.cells);
  return plan[goal.kind === 'home' && goal.isCovered ? 'release' : goal.kind](cardToken(goal.card));
}

function serviceText({ reasons }: Messages['coach'], reason: Reason): string {
  switch (reason.kind) {
    case 'uncovers-for':
    case 'uncovers-to-move':
      return reasons[reason.kind](cardToken(reason.card), cardToken(reason.other));
    case 'digs':
    case 'room':
      return reasons[reason.kind](cardToken(reason.card), reason.count);
    case 'clears':
      return reasons.clears(reason.count);
    default:
      return 'card' in reason ? reasons[reason.kind](cardToken(reason.card)) : reasons[reason.kind];
  }
}

export const reasonText = ({ coach }: Messages, reason: Reason): string =>
  `${reason.isForLater ? `${coach.plan.forLater} ` : ''}${serviceText(coach, reason)}`;
