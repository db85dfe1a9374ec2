import { positionAt } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { isSurveyedLoss, surveyedWin } from '../../survey/results.ts';
import { type GameFindings, winOf } from './findings.ts';

/** What needs no search: the survey's word on the deal, and that a won game was never lost. */
export function firstFindings({ deal, game }: GameLink): GameFindings {
  const end = game.turns.length;
  const surveyed = surveyedWin(deal, game.rules);
  const opening = surveyed && winOf(game.rules, game.start, surveyed);
  const isWin = isWon(positionAt(game, end));
  return {
    lastWin: isWin ? end : opening ? 0 : -1,
    firstLoss: isSurveyedLoss(deal, game.rules) ? 0 : end + 1,
    wins: { 0: opening, ...(isWin && { [end]: { code: '', length: 0 } }) },
    tried: {},
    measured: 0,
    next: 0,
  };
}
