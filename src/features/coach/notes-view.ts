import type { Card } from '../../engine/cards.ts';
import { stateOf } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import { type GameLink, playPath } from '../../formats/game-link.ts';
import { hasPool } from '../../survey/new-deal.ts';
import { surveyedPar } from '../../survey/results.ts';
import { capitalise } from '../../ui/format.ts';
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

interface MoveFigure {
  readonly kind: 'bad' | 'doubtful' | 'good';
  readonly title: string;
  readonly caption: string;
  /** Just before the move. */
  readonly position: Position;
  readonly run: readonly Card[];
  readonly to: Pile;
}

export interface ReviewView {
  readonly finding: string;
  /** The last position that is known to win, if the game has left it. */
  readonly lastChance?: {
    readonly burst: string;
    readonly closePath: string;
    readonly figures: readonly MoveFigure[];
  };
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
  if (!review.lastChance) return { finding };
  const { reviewed } = t.coach;
  const { line, moveCount, played, better, undos } = review.lastChance;
  const figure = (kind: MoveFigure['kind'], title: string, move: LegalMove): MoveFigure => ({
    kind,
    title,
    caption: capitalise(t.narration.moved(move)),
    position: line.start,
    run: cardsIn(line.start, move.from).slice(-move.count),
    to: move.to,
  });
  const figures = [
    figure(review.losingMove === undefined ? 'doubtful' : 'bad', reviewed.played(moveCount + 1), played),
    figure('good', reviewed.better, better),
  ];
  return { finding, lastChance: { burst: 'undo '.repeat(undos).trim(), closePath: playPath(link), figures } };
}
