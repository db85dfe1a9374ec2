import { goTo, stateOf } from '../../engine/game.ts';
import { ok } from '../../engine/result.ts';
import type { Question } from '../../formats/actions.ts';
import { type GameLink, openingOf } from '../../formats/game-link.ts';
import type { Solved, SolverRefusal } from '../../platform/solver.ts';
import type { Finding } from '../../solver/finding.ts';
import type { Verdict } from '../../solver/search-result.ts';
import type { MoreCells } from '../../survey/more-cells.ts';
import { isSurveyedLoss, surveyedPar, surveyedWin } from '../../survey/results.ts';
import type { Mark } from '../board/index.ts';
import { type AdviceVisit, advise, type Adviser, cleanStreakAtRisk } from '../records/index.ts';
import { betterMove, hint, type Hint, keepLastChance, keptWin, type HintVisit, marksOf } from './hint.ts';
import { findMoreCells } from './more-cells.ts';
import { positionsByMove, type Review, REVIEW_JOB, reviewOf } from './review.ts';

export type Advice =
  | Hint
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  | { readonly kind: 'review'; readonly review: Review }
  | { readonly kind: 'won'; readonly par?: number }
  | { readonly kind: 'warning'; readonly question: Question; readonly cleanStreak: number }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal };

export interface CoachAnswer {
  readonly status: number;
  /** Cards and piles to point at on the board. */
  readonly marks: readonly Mark[];
  readonly advice: Advice;
  readonly moreCells?: MoreCells | undefined;
}

type Advised = Solved<Advice>;

async function check({ cookies }: HintVisit, adviser: Adviser, link: GameLink): Advised {
  const kept = keptWin(cookies, link);
  const found = kept ? ok(kept.win) : await adviser.findWin(link, 'verdict');
  return found.ok ? ok({ kind: 'verdict', verdict: found.value.verdict }) : found;
}

/** It begins with the same search as `check`, so the two never disagree. */
async function review({ cookies }: HintVisit, adviser: Adviser, { deal, game }: GameLink): Advised {
  const { rules } = game;
  const now = await adviser.findWin({ deal, game }, 'verdict');
  if (!now.ok) return now;
  if (now.value.verdict === 'winnable') return ok({ kind: 'review', review: { verdict: 'winnable' } });

  const request = {
    rules,
    positions: positionsByMove(game),
    opening: surveyedWin(deal, rules),
    last: now.value.verdict,
  };
  const searched = isSurveyedLoss(deal, rules)
    ? ok({ lastWin: -1, firstLoss: 0, line: [] })
    : await adviser.run(REVIEW_JOB, request);
  if (!searched.ok) return searched;

  const result = reviewOf(game, searched.value);
  const { lastChance } = result;
  if (lastChance)
    keepLastChance(cookies, { deal, game: goTo(game, game.cursor - lastChance.undos) }, lastChance.line);
  return ok({ kind: 'review', review: result });
}

async function compareWithPar(adviser: Adviser, link: GameLink): Advised {
  const par = surveyedPar(link.deal, link.game.rules);
  if (par !== undefined) return ok({ kind: 'won', par });
  const found = await adviser.findWin(openingOf(link), 'solution');
  if (!found.ok) return found;
  return ok({ kind: 'won', par: found.value.verdict === 'winnable' ? found.value.moveCount : undefined });
}

function answer(visit: HintVisit, adviser: Adviser, link: GameLink, question: Question): Advised {
  if (stateOf(link.game) !== 'won') return { hint, check, review }[question](visit, adviser, link);
  return question === 'review' ? compareWithPar(adviser, link) : Promise.resolve(ok({ kind: 'won' }));
}

const isLostFromStart = ({ deal, game }: GameLink, advice: Advice): boolean =>
  advice.kind === 'review'
    ? advice.review.lostBy === 0
    : advice.kind === 'verdict' &&
      advice.verdict === 'unwinnable' &&
      (game.cursor === 0 || isSurveyedLoss(deal, game.rules));

const answerWith = (advice: Advice): CoachAnswer => ({
  status: advice.kind === 'refused' ? advice.refusal.status : 200,
  marks: advice.kind === 'hint' ? marksOf(advice) : [],
  advice,
});

/** With `warns`, an answer that would end a clean streak is held back, and the player is asked first. */
export async function askCoach(
  visit: AdviceVisit & HintVisit,
  link: GameLink,
  question: Question,
  warns = false,
): Promise<CoachAnswer> {
  const cleanStreak = warns ? await cleanStreakAtRisk(visit, link) : 0;
  if (cleanStreak > 0) return answerWith({ kind: 'warning', question, cleanStreak });
  const advised = await advise(visit, link, async (adviser) => {
    const found = await answer(visit, adviser, link, question);
    if (!found.ok) return found;
    const moreCells = isLostFromStart(link, found.value) ? await findMoreCells(adviser, link) : undefined;
    return ok({ ...answerWith(found.value), moreCells });
  });
  return advised.ok ? advised.value : answerWith({ kind: 'refused', refusal: advised.error });
}

/** What a board says without being asked: the better move, when the player has gone back to where a review found it. */
export function reminder(visit: HintVisit, link: GameLink): CoachAnswer | undefined {
  const better = betterMove(visit, link);
  return better && answerWith(better);
}

/** The short search that follows every move, for those who want it. */
export const quickVerdict = (visit: AdviceVisit, link: GameLink): Solved<Finding> =>
  advise(visit, link, (adviser) => adviser.findWin(link, 'glance'));
