import { positionOf, stateOf } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { ok } from '../../engine/result.ts';
import type { Question } from '../../formats/actions.ts';
import { type GameLink, openingOf } from '../../formats/game-link.ts';
import type { Solved, SolverRefusal } from '../../platform/solver.ts';
import type { CookieJar } from '../../platform/visit.ts';
import { type Finding, winAlong } from '../../solver/finding.ts';
import { firstMove } from '../../solver/follow-line.ts';
import type { Verdict } from '../../solver/outcome.ts';
import { isSurveyedLoss, surveyedPar, surveyedWin } from '../../survey/results.ts';
import type { Mark } from '../board/index.ts';
import { type AdviceVisit, advise, type Adviser, HINT_COOKIE } from '../records/index.ts';
import {
  HINT_COOKIE_SECONDS,
  hintCookie,
  type HintMemory,
  lineCode,
  markOf,
  parseHintCookie,
  parseLineCode,
} from './hint-cookie.ts';
import { positionsByMove, type Review, REVIEW_JOB, reviewOf } from './review.ts';

export type Advice =
  | { readonly kind: 'hint'; readonly move: LegalMove; readonly step: 1 | 2; readonly movesLeft: number }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  | { readonly kind: 'review'; readonly review: Review }
  | { readonly kind: 'won'; readonly par?: number }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal };

export interface CoachAnswer {
  readonly status: number;
  /** Cards and piles to point at on the board. */
  readonly marks: readonly Mark[];
  readonly advice: Advice;
}

type Advised = Solved<Advice>;

interface Consultation {
  readonly adviser: Adviser;
  readonly cookies: CookieJar;
}

const recall = (cookies: CookieJar): HintMemory => parseHintCookie(cookies.get(HINT_COOKIE));

function remember(cookies: CookieJar, memory: HintMemory): void {
  cookies.set(HINT_COOKIE, hintCookie(memory), HINT_COOKIE_SECONDS);
}

function keptWin({ lines }: HintMemory, { game }: GameLink): { code: string; win: Finding } | undefined {
  for (const code of lines) {
    const win = winAlong(game, parseLineCode(game.rules, code));
    if (win) return { code, win };
  }
  return undefined;
}

async function hint({ adviser, cookies }: Consultation, link: GameLink): Advised {
  const memory = recall(cookies);
  const kept = keptWin(memory, link);
  const found = kept ? ok(kept.win) : await adviser.findWin(link, 'hint');
  if (!found.ok) return found;
  const { verdict, moves, moveCount } = found.value;
  if (verdict !== 'winnable') return ok({ kind: 'verdict', verdict });

  const { rules } = link.game;
  const line = { start: positionOf(link.game), moves };
  const mark = markOf(link);
  remember(cookies, { mark, lines: [kept?.code ?? lineCode(rules, line), ...memory.lines] });
  const step = mark === memory.mark ? 2 : 1;
  return ok({ kind: 'hint', move: firstMove(rules, line), step, movesLeft: moveCount });
}

async function check({ adviser, cookies }: Consultation, link: GameLink): Advised {
  const kept = keptWin(recall(cookies), link);
  const found = kept ? ok(kept.win) : await adviser.findWin(link, 'verdict');
  return found.ok ? ok({ kind: 'verdict', verdict: found.value.verdict }) : found;
}

async function review({ adviser, cookies }: Consultation, { deal, game }: GameLink): Advised {
  const { rules } = game;
  const request = { rules, positions: positionsByMove(game), opening: surveyedWin(deal, rules) };
  const searched = isSurveyedLoss(deal, rules)
    ? ok({ lastWin: -1, firstLoss: 0, line: [] })
    : await adviser.run(REVIEW_JOB, request);
  if (!searched.ok) return searched;

  const result = reviewOf(game, searched.value);
  // After going back, a hint then names the move that the review showed.
  const line = result.lastChance?.line;
  if (line) remember(cookies, { mark: '', lines: [lineCode(rules, line), ...recall(cookies).lines] });
  return ok({ kind: 'review', review: result });
}

async function compareWithPar(adviser: Adviser, link: GameLink): Advised {
  const par = surveyedPar(link.deal, link.game.rules);
  if (par !== undefined) return ok({ kind: 'won', par });
  const found = await adviser.findWin(openingOf(link), 'solution');
  if (!found.ok) return found;
  return ok({ kind: 'won', par: found.value.verdict === 'winnable' ? found.value.moveCount : undefined });
}

function answer(consultation: Consultation, link: GameLink, question: Question): Advised {
  if (stateOf(link.game) !== 'won') return { hint, check, review }[question](consultation, link);
  return question === 'review'
    ? compareWithPar(consultation.adviser, link)
    : Promise.resolve(ok({ kind: 'won' }));
}

export async function askCoach(visit: AdviceVisit, link: GameLink, question: Question): Promise<CoachAnswer> {
  const advised = await advise(visit, link, (adviser) =>
    answer({ adviser, cookies: visit.cookies }, link, question),
  );
  if (!advised.ok) {
    const refusal = advised.error;
    return { status: refusal.status, marks: [], advice: { kind: 'refused', refusal } };
  }
  const advice = advised.value;
  const marks: Mark[] =
    advice.kind === 'hint'
      ? [{ kind: 'hint', card: advice.move.card, to: advice.step === 2 ? advice.move.to : undefined }]
      : [];
  return { status: 200, marks, advice };
}

/** The short search that follows every move, for those who want it. */
export const glance = (visit: AdviceVisit, link: GameLink): Solved<Finding> =>
  advise(visit, link, (adviser) => adviser.findWin(link, 'glance'));
