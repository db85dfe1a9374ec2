// One of the player's own mistakes as a puzzle. Any move that keeps the win is right, so the solver judges each try.
import { settledKey } from '../../../engine/autoplay.ts';
import { type Game, goTo, lastTurn, newGame, positionOf, positionAt } from '../../../engine/game.ts';
import type { LegalMove } from '../../../engine/moves.ts';
import { ok } from '../../../engine/result.ts';
import { without } from '../../../engine/without.ts';
import type { Solved, SolverRefusal } from '../../../platform/solver.ts';
import type { Verdict } from '../../../solver/search-result.ts';
import { type Mistake, mistakeOf, firstRealMove } from '../../coach/shared.ts';
import {
  type AdviceVisit,
  advise,
  type Adviser,
  openingLink,
  PATIENCE,
  readPlayer,
} from '../../records/index.ts';
import { handleTask, type TaskReply, type TaskVisit } from '../handle-task.ts';
import { keptMistakes, linkOf } from './handle-mine.ts';
import { dueAmong, type KeptMistake } from './kept.ts';

interface Judged {
  readonly verdict?: Verdict;
  readonly mistake?: Mistake | undefined;
  readonly hint?: LegalMove | undefined;
}

export interface MistakeReply extends TaskReply, Judged {
  readonly kept: KeptMistake;
  readonly moveNumber: number;
  readonly now: number;
  /** A right answer could not be recorded. */
  readonly isUnsaved?: boolean;
  readonly solverRefusal?: SolverRefusal;
  readonly nextPath: string;
}

const mistakePath = ({ name }: KeptMistake): string => `/practice/mine/${name}`;

/** Sending a safe card home, or moving one between cells, is no answer yet. */
const isAnswered = (game: Game): boolean =>
  settledKey(game.rules, positionOf(game)) !== settledKey(game.rules, game.start);

async function judgeTry(adviser: Adviser, game: Game, wantsHint: boolean): Solved<Judged> {
  const turn = isAnswered(game) ? lastTurn(game) : undefined;
  const after = turn && (await adviser.findWin({ deal: null, game }, 'verdict'));
  if (after && !after.ok) return after;
  const verdict = after?.value.verdict;
  if (verdict !== 'unwinnable' && (turn || !wantsHint)) return ok({ verdict });

  const before = turn ? goTo(game, game.cursor - 1) : game;
  const found = await adviser.findWin({ deal: null, game: before }, 'hint');
  if (!found.ok || found.value.verdict !== 'winnable') return found.ok ? ok({ verdict }) : found;
  const win = { start: positionOf(before), moves: found.value.moves };
  return ok(
    turn
      ? { verdict, mistake: mistakeOf(game.rules, win, turn.move) }
      : { hint: firstRealMove(game.rules, win) },
  );
}

/** Only a POST asks the solver, so a GET shows the position before the mistake, whatever moves its address has. */
export async function handleMistake(
  visit: TaskVisit & AdviceVisit,
  name: string,
): Promise<MistakeReply | 404 | 503> {
  const mistakes = await keptMistakes(visit);
  const kept = mistakes?.find((each) => each.name === name);
  if (!mistakes || !kept) return mistakes ? 404 : 503;
  const { game: lost } = linkOf(kept);
  const start = newGame(lost.rules, positionAt(lost, lost.cursor - 1));
  const next = dueAmong(mistakes, visit.now()).find((each) => each !== kept);
  const about = {
    kept,
    now: visit.now(),
    moveNumber: lastTurn(lost)?.moveCount ?? 0,
    nextPath: next ? mistakePath(next) : '/practice/mine',
  };

  const isPost = visit.request.method === 'POST';
  const handled = await handleTask(visit, {
    start,
    path: mistakePath(kept),
    judge: (game) => (isAnswered(game) ? 'met' : 'open'),
  });
  const tried = without(handled, 'redirect');
  const played = isPost ? tried : { ...tried, game: start };
  // Opening it marks its deal, as analysing does.
  const judged = await advise(visit, openingLink(kept), (adviser) =>
    judgeTry(adviser, played.game, played.question === 'hint'),
  );
  const reply = { ...played, ...about, outcome: 'open' } as const;
  if (!judged.ok) return { ...reply, status: judged.error.status, solverRefusal: judged.error };
  const { verdict } = judged.value;
  if (verdict !== 'winnable')
    return { ...reply, ...judged.value, outcome: verdict === 'unwinnable' ? 'missed' : 'open' };

  const player = await readPlayer(visit);
  const solved =
    player && (await visit.records.askAbout(PATIENCE.page, 'solveMistake', player.id, name, visit.now()));
  return {
    ...reply,
    verdict,
    outcome: 'met',
    kept: (solved?.ok && solved.value) || kept,
    isUnsaved: !solved?.ok,
  };
}
