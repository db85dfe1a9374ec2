import { isCircling } from '../../engine/circling.ts';
import { positionOf, stateOf } from '../../engine/game.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { hasPool } from '../../survey/new-deal.ts';
import { surveyedPar } from '../../survey/results.ts';
import type { Preferences } from '../settings/index.ts';

export interface CoachView {
  /** What the coach says without being asked. */
  readonly notice: 'stuck' | 'circling' | 'live' | undefined;
  readonly hasMovesToReview: boolean;
  readonly mayHaveNoWin: boolean;
  readonly par: number | undefined;
}

export function coachView({ deal, game }: GameLink, { verdict }: Preferences, wasAsked: boolean): CoachView {
  const state = stateOf(game);
  function notice(): CoachView['notice'] {
    if (wasAsked || state === 'won') return undefined;
    if (state === 'stuck') return 'stuck';
    if (isCircling(game.rules, positionOf(game))) return 'circling';
    return verdict === 'on' ? 'live' : undefined;
  }
  const isFreshDeal = deal !== null && game.turns.length === 0;
  return {
    notice: notice(),
    hasMovesToReview: game.cursor > 0,
    mayHaveNoWin: isFreshDeal && !wasAsked && state === 'playing' && !hasPool(game.rules),
    par: surveyedPar(deal, game.rules),
  };
}
