import { goTo, stateOf, withoutRedo } from '../../engine/game.ts';
import { moveName } from '../../engine/moves.ts';
import { undoBurst } from '../../formats/actions.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { hasPool } from '../../survey/new-deal.ts';
import { surveyedPar } from '../../survey/results.ts';
import { cardToken } from '../../ui/deck/indices.ts';
import type { Hint } from './hint.ts';
import { mistakeOf } from './mistake.ts';
import { mistakeView, type MistakeView } from './mistake-view.ts';
import { aimText, moveText, reasonText } from './plan-view.ts';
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

export interface HintView {
  readonly move: string;
  readonly goal: string;
  readonly lead: string;
  readonly detail: string | undefined;
  /** The label of the button that asks for the next step. */
  readonly more: string | undefined;
}

export function hintView(t: Messages, { plan, step, instead }: Hint): HintView {
  const { coach } = t;
  const { goal, move, reason, line } = plan;
  const details = {
    goal: plan.movesLeft > 0 ? coach.winsIn(plan.movesLeft) : undefined,
    card: coach.hintCard(cardToken(move.card)),
    move: `${moveText(t, line.start, move)}. ${reasonText(t, reason)}`,
  };
  return {
    move: moveName(move),
    goal: `${plan.goalName} ${goal.within}`,
    lead: instead
      ? coach.reviewed.instead(moveText(t, line.start, instead))
      : coach.plan.takes(aimText(t, goal), goal.within),
    detail: details[step],
    more: { goal: coach.whichCard, card: coach.whereTo, move: undefined }[step],
  };
}

export interface ReviewView {
  readonly finding: string;
  /** The last position that is known to win, if the game has left it. */
  readonly lastChance?: { readonly burst: string; readonly moves: string };
  readonly mistake?: MistakeView | undefined;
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
  const { line, played, better, undos } = review.lastChance;
  const found = review.losingMove === undefined ? undefined : mistakeOf(game.rules, line, played);
  const mistake = found && mistakeView(t, found);
  return {
    finding,
    mistake,
    lastChance: {
      burst: undoBurst(undos),
      moves: [mistake?.did, mistake?.needed, t.mistake.instead(moveText(t, line.start, better))]
        .filter(Boolean)
        .join(' '),
    },
    analysed: { ...link, game: goTo(game, game.cursor - undos) },
  };
}
