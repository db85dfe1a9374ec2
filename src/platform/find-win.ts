import { positionOf } from '../engine/game.ts';
import { isWon } from '../engine/position.ts';
import { ok, type Result } from '../engine/result.ts';
import { hasUsualCells } from '../engine/rules.ts';
import type { GameLink } from '../formats/game-link.ts';
import { type Finding, LOST, type Purpose, winAlong, winBy } from '../solver/finding.ts';
import { withoutWaste } from '../solver/loose-line.ts';
import { isSurveyedLoss, surveyedWin } from '../survey/results.ts';
import type { Asker, SolverRefusal } from './solver.ts';

function surveyedFinding({ deal, game }: GameLink): Finding | undefined {
  const moves = surveyedWin(deal, game.rules);
  return winAlong(game, moves && { start: game.start, moves });
}

/** Decides the position as it stands, from the survey where that will do, and otherwise by a search. */
export async function findWin(
  asker: Asker,
  link: GameLink,
  purpose: Purpose,
): Promise<Result<Finding, SolverRefusal>> {
  const { rules } = link.game;
  const position = positionOf(link.game);
  if (isWon(position)) return ok(winBy(rules, position, []));
  if (isSurveyedLoss(link.deal, rules)) return ok(LOST);

  const isForShow = purpose === 'hint' || purpose === 'solution';
  const par = isForShow && hasUsualCells(rules) && surveyedFinding(link);
  if (par) return ok(par);

  const found = await asker.solver.decide(asker, rules, position, purpose);
  if (isForShow && found.ok && found.value.verdict === 'winnable')
    return ok(winBy(rules, position, withoutWaste(rules, { start: position, moves: found.value.moves })));
  // The survey had more time than a request has. With other cell counts its wins are longer, so they come last.
  const isUndecided = found.ok && found.value.verdict === 'unknown';
  return isUndecided ? ok(surveyedFinding(link) ?? found.value) : found;
}
