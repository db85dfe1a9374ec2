import type { APIContext } from 'astro';
import type { Finding } from '../../solver/finding.ts';
import { firstMove } from '../../solver/follow-line.ts';
import { positionsByMove, type Review, REVIEW_JOB, reviewOf } from './review.ts';
import { isSurveyedLoss, surveyedPar, surveyedWin } from '../../survey/results.ts';
import { positionOf, stateOf } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { ok, type Result } from '../../engine/result.ts';
import type { Question } from '../../formats/actions.ts';
import { type GameLink, openingOf } from '../../formats/game-link.ts';
import type { Mark } from '../board/table-view.ts';
import type { Verdict } from '../../solver/solve.ts';
import { cookieOptions } from '../../platform/visit.ts';
import { findWin, winAlong } from '../../platform/find-win.ts';
import {
  HINT_COOKIE,
  HINT_COOKIE_SECONDS,
  hintCookie,
  type HintMemory,
  lineCode,
  markOf,
  parseHintCookie,
  parseLineCode,
} from './hint-cookie.ts';
import { runJob, type SolverRefusal } from '../../platform/solver.ts';

export type Advice =
  | { readonly kind: 'hint'; readonly move: LegalMove; readonly step: 1 | 2; readonly movesLeft: number }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  | { readonly kind: 'review'; readonly review: Review }
  | { readonly kind: 'won'; readonly par?: number }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal };

export interface CoachAnswer {
  readonly status: number;
  /** The player was told something about a game that is not yet won. */
  readonly helped: boolean;
  /** Cards and piles to point at on the board. */
  readonly marks: readonly Mark[];
  readonly advice: Advice;
}

type Advised = Promise<Result<Advice, SolverRefusal>>;

const recall = ({ cookies }: APIContext): HintMemory => parseHintCookie(cookies.get(HINT_COOKIE)?.value);

function remember({ cookies, url }: APIContext, memory: HintMemory): void {
  cookies.set(HINT_COOKIE, hintCookie(memory), cookieOptions(url, HINT_COOKIE_SECONDS));
}

function keptWin({ lines }: HintMemory, { game }: GameLink): { code: string; win: Finding } | undefined {
  for (const code of lines) {
    const win = winAlong(game, parseLineCode(game.rules, code));
    if (win) return { code, win };
  }
  return undefined;
}

async function hint(context: APIContext, link: GameLink): Advised {
  const memory = recall(context);
  const kept = keptWin(memory, link);
  const found = kept ? ok(kept.win) : await findWin(context, link, 'hint');
  if (!found.ok) return found;
  const { verdict, moves, moveCount } = found.value;
  if (verdict !== 'winnable') return ok({ kind: 'verdict', verdict });

  const { rules } = link.game;
  const line = { start: positionOf(link.game), moves };
  const mark = markOf(link);
  remember(context, { mark, lines: [kept?.code ?? lineCode(rules, line), ...memory.lines] });
  const step = mark === memory.mark ? 2 : 1;
  return ok({ kind: 'hint', move: firstMove(rules, line), step, movesLeft: moveCount });
}

async function check(context: APIContext, link: GameLink): Advised {
  const kept = keptWin(recall(context), link);
  const found = kept ? ok(kept.win) : await findWin(context, link, 'verdict');
  return found.ok ? ok({ kind: 'verdict', verdict: found.value.verdict }) : found;
}

async function review(context: APIContext, { deal, game }: GameLink): Advised {
  const { rules } = game;
  const request = { rules, positions: positionsByMove(game), opening: surveyedWin(deal, rules) };
  const searched = isSurveyedLoss(deal, rules)
    ? ok({ lastWin: -1, firstLoss: 0, line: [] })
    : await runJob(context, REVIEW_JOB, request);
  if (!searched.ok) return searched;

  const result = reviewOf(game, searched.value);
  // After going back, a hint then names the move that the review showed.
  const line = result.lastChance?.line;
  if (line) remember(context, { mark: '', lines: [lineCode(rules, line), ...recall(context).lines] });
  return ok({ kind: 'review', review: result });
}

async function compareWithPar(context: APIContext, link: GameLink): Advised {
  const par = surveyedPar(link.deal, link.game.rules);
  if (par !== undefined) return ok({ kind: 'won', par });
  const found = await findWin(context, openingOf(link), 'solution');
  if (!found.ok) return found;
  return ok({ kind: 'won', par: found.value.verdict === 'winnable' ? found.value.moveCount : undefined });
}

function advise(context: APIContext, link: GameLink, question: Question): Advised {
  if (stateOf(link.game) !== 'won') return { hint, check, review }[question](context, link);
  return question === 'review' ? compareWithPar(context, link) : Promise.resolve(ok({ kind: 'won' }));
}

export async function askCoach(
  context: APIContext,
  link: GameLink,
  question: Question,
): Promise<CoachAnswer> {
  const advised = await advise(context, link, question);
  if (!advised.ok) {
    const refusal = advised.error;
    return { status: refusal.status, helped: false, marks: [], advice: { kind: 'refused', refusal } };
  }
  const advice = advised.value;
  const marks: Mark[] =
    advice.kind === 'hint'
      ? [{ kind: 'hint', card: advice.move.card, to: advice.step === 2 ? advice.move.to : undefined }]
      : [];
  return { status: 200, helped: advice.kind !== 'won', marks, advice };
}
