import { type Card, cardName } from '../../engine/cards.ts';
import { goTo, stateOf, withoutRedo } from '../../engine/game.ts';
import { type LegalMove, moveName } from '../../engine/moves.ts';
import { isColumn } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { hasPool } from '../../survey/new-deal.ts';
import { surveyedPar } from '../../survey/results.ts';
import type { Hint } from './hint.ts';
import type { Goal, Reason } from './plan.ts';
import type { Review } from './review.ts';

export interface CoachView {
  readonly mayHaveNoWin: boolean;
  readonly par: number | undefined;
}

export const coachView = ({ deal, game }: GameLink): CoachView => ({
  mayHaveNoWin:
    deal !== null && game.turns.length === 0 && stateOf(game) === 'playing' && !hasPool(game.rules),
  par: surveyedPar(deal, game.rules),
});

/** Stands for a card in a sentence, until `WithCards.astro` draws it. */
const token = (card: Card): string => `{${cardName(card)}}`;

function moveText({ plan }: Messages['coach'], position: Position, { card, to, count }: LegalMove): string {
  const onto = isColumn(to) ? cardsIn(position, to).at(-1) : undefined;
  return plan.move(token(card), count, to, onto === undefined ? undefined : token(onto));
}

function goalText({ plan }: Messages['coach'], goal: Goal): string {
  if (goal.kind === 'empty') return plan.empty(goal.column, goal.within);
  if (goal.kind === 'free') return plan.free(goal.cells, goal.within);
  return (goal.isCovered ? plan.release : plan.home)(token(goal.card), goal.within);
}

function reasonText({ reasons }: Messages['coach'], reason: Reason): string {
  switch (reason.kind) {
    case 'uncovers-for':
    case 'uncovers-to-move':
      return reasons[reason.kind](token(reason.card), token(reason.other));
    case 'digs':
    case 'room':
      return reasons[reason.kind](token(reason.card), reason.count);
    default:
      return 'card' in reason ? reasons[reason.kind](token(reason.card)) : reasons[reason.kind];
  }
}

export interface HintView {
  readonly move: string;
  readonly goal: string;
  readonly lead: string;
  readonly detail: string | undefined;
  /** The label of the button that asks for the next step. */
  readonly more: string | undefined;
}

export function hintView({ coach }: Messages, { plan, step, instead }: Hint): HintView {
  const { goal, move, reason, line } = plan;
  const details = {
    goal: plan.movesLeft > 0 ? coach.winsIn(plan.movesLeft) : undefined,
    card: coach.hintCard(token(move.card)),
    move: `${moveText(coach, line.start, move)}. ${reasonText(coach, reason)}`,
  };
  return {
    move: moveName(move),
    goal: `${plan.goalName} ${goal.within}`,
    lead: instead ? coach.reviewed.instead(moveText(coach, line.start, instead)) : goalText(coach, goal),
    detail: details[step],
    more: { goal: coach.whichCard, card: coach.whereTo, move: undefined }[step],
  };
}

export interface ReviewView {
  readonly finding: string;
  /** The last position that is known to win, if the game has left it. */
  readonly lastChance?: { readonly burst: string; readonly moves: string };
  /** Where the analysis board opens. */
  readonly analysed: GameLink;
}

function findingOf({ coach }: Messages, { verdict, lostBy, losingMove, lastChance }: Review): string {
  const { reviewed } = coach;
  if (verdict === 'winnable') return reviewed.notLost;
  if (losingMove !== undefined)
    return losingMove === 0 ? reviewed.lostFromStart : reviewed.lostAt(losingMove);
  if (lostBy === undefined)
    return lastChance ? reviewed.undecidedFrom(lastChance.moveCount + 1) : coach.verdicts.unknown;
  return lastChance ? reviewed.lostBetween(lastChance.moveCount + 1, lostBy) : reviewed.lostBy(lostBy);
}

export function reviewView(t: Messages, link: GameLink, review: Review): ReviewView {
  const finding = findingOf(t, review);
  const game = withoutRedo(link.game);
  if (!review.lastChance) return { finding, analysed: { ...link, game } };
  const { line, moveCount, played, better, undos } = review.lastChance;
  const text = (move: LegalMove): string => moveText(t.coach, line.start, move);
  return {
    finding,
    lastChance: {
      burst: 'undo '.repeat(undos).trim(),
      moves: t.coach.reviewed.choice(moveCount + 1, text(played), text(better)),
    },
    analysed: { ...link, game: goTo(game, game.cursor - undos) },
  };
}
