// A hint comes in three steps: the goal, the card, and the move with its reason.
import { positionOf } from '../../engine/game.ts';
import { applyMove, type LegalMove, moveName } from '../../engine/moves.ts';
import { ok } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import type { GameLink } from '../../formats/game-link.ts';
import type { Solved } from '../../platform/solver.ts';
import type { CookieJar } from '../../platform/visit.ts';
import { type Finding, winAlong } from '../../solver/finding.ts';
import { followLine, type Line } from '../../solver/follow-line.ts';
import { withoutWaste } from '../../solver/loose-line.ts';
import type { Verdict } from '../../solver/search-result.ts';
import type { Autoplay, Mark } from '../board/shared.ts';
import { type Adviser, HINT_COOKIE } from '../records/index.ts';
import {
  HINT_COOKIE_SECONDS,
  hintCookie,
  type HintMemory,
  lineCode,
  positionHash,
  parseHintCookie,
  parseLineCode,
} from './hint-cookie.ts';
import { type Plan, planOf } from './plan.ts';
import { firstRealMove } from './review.ts';

export interface Hint {
  readonly kind: 'hint';
  readonly plan: Plan;
  readonly step: 'goal' | 'card' | 'move';
  /** The player has come back from a review, and this is the move that they made here. */
  readonly instead?: LegalMove | undefined;
}

export interface HintVisit {
  readonly cookies: CookieJar;
  readonly preferences: { readonly autoplay: Autoplay };
}

const recall = (cookies: CookieJar): HintMemory => parseHintCookie(cookies.get(HINT_COOKIE));

function remember(cookies: CookieJar, memory: HintMemory): void {
  cookies.set(HINT_COOKIE, hintCookie(memory), HINT_COOKIE_SECONDS);
}

export function keptWin(cookies: CookieJar, { game }: GameLink): { code: string; win: Finding } | undefined {
  for (const code of recall(cookies).lines) {
    const win = winAlong(game, parseLineCode(game.rules, code));
    if (win) return { code, win };
  }
  return undefined;
}

/** Keeps a review's win, so that going back to where it starts shows the better move. */
export function keepLastChance(cookies: CookieJar, there: GameLink, line: Line): void {
  const lines = [lineCode(there.game.rules, line), ...recall(cookies).lines];
  remember(cookies, { at: positionHash(there), shown: 'review', goal: '', lines });
}

/** The move that the last review showed, if the game is back there. It needs no search. */
export function betterMove({ cookies, preferences }: HintVisit, link: GameLink): Hint | undefined {
  const { at, shown } = recall(cookies);
  const kept = shown === 'review' && at === positionHash(link) && keptWin(cookies, link);
  if (!kept) return undefined;
  const { rules, turns, cursor } = link.game;
  const line = { start: positionOf(link.game), moves: kept.win.moves };
  const move = firstRealMove(rules, line);
  const moves = [move, ...(followLine(rules, line, applyMove(line.start, move)) ?? [])];
  const plan = planOf(rules, { ...line, moves }, preferences.autoplay);
  return { kind: 'hint', plan, step: 'move', instead: turns[cursor]?.move };
}

/** Skips the goal if the last hint had the same one, and skips the card if the goal has already named it. */
function nextStep(
  memory: HintMemory,
  now: Pick<HintMemory, 'at' | 'goal'>,
  { goal, move }: Plan,
): Hint['step'] {
  const isAgain = memory.at === now.at;
  if (isAgain && memory.shown !== 'goal') return 'move';
  if (!isAgain && memory.goal !== now.goal) return 'goal';
  return goal.kind === 'home' && goal.within === 1 && goal.card === move.card ? 'move' : 'card';
}

const movesName = ({ moves }: Line): string => moves.map(moveName).join();

/** Later hints send safe cards home first. The first is planned in that order too, so its count of moves comes true. */
function firstPlan(rules: Rules, { start, moves }: Line, autoplay: Autoplay): Plan {
  const plan = planOf(rules, { start, moves: followLine(rules, { start, moves }, start) ?? moves }, autoplay);
  // Full autoplay takes some cards sooner than the line did, which can leave a move with nothing to do.
  const tidied = autoplay === 'full' ? withoutWaste(rules, plan.line) : plan.line.moves;
  return tidied.length < plan.line.moves.length ? firstPlan(rules, { start, moves: tidied }, autoplay) : plan;
}

export async function hint(
  visit: HintVisit,
  adviser: Adviser,
  link: GameLink,
): Solved<Hint | { readonly kind: 'verdict'; readonly verdict: Verdict }> {
  const better = betterMove(visit, link);
  if (better) return ok(better);
  const { cookies, preferences } = visit;
  const kept = keptWin(cookies, link);
  const found = kept ? ok(kept.win) : await adviser.findWin(link, 'hint');
  if (!found.ok) return found;
  const { verdict, moves } = found.value;
  if (verdict !== 'winnable') return ok({ kind: 'verdict', verdict });

  const { rules } = link.game;
  const line = { start: positionOf(link.game), moves };
  const plan = (kept ? planOf : firstPlan)(rules, line, preferences.autoplay);
  const code = kept && movesName(line) === movesName(plan.line) ? kept.code : lineCode(rules, plan.line);

  const memory = recall(cookies);
  const now = { at: positionHash(link), goal: plan.goalName.replace(' ', '') };
  const step = nextStep(memory, now, plan);
  remember(cookies, { ...now, shown: step, lines: [code, ...memory.lines] });
  return ok({ kind: 'hint', plan, step });
}

export function marksOf({ plan: { goal, move }, step }: Hint): Mark[] {
  if (step !== 'goal') return [{ kind: 'hint', card: move.card, to: step === 'move' ? move.to : undefined }];
  if (goal.kind === 'free') return [];
  return ['card' in goal ? { kind: 'goal', card: goal.card } : { kind: 'goal', to: goal.column }];
}
