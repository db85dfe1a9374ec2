import { isKnownUnwinnable } from '../../engine/deals.ts';
import { isStandard, makeRules } from '../../engine/rules.ts';
import { dealLink, linkQuery, playPath } from '../../formats/game-link.ts';
import { ratingOf, surveyedPar } from '../../survey/results.ts';
import { explain } from '../../ui/explain.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { StatusView } from '../board/index.ts';
import type { BoardReply } from './handle-play.ts';

export interface BoardView {
  readonly title: string;
  /** The level and par, as far as the survey knows them. */
  readonly rating: string;
  readonly query: string;
  readonly status: StatusView;
  readonly narration: string;
  readonly problem: string;
  /** For a deal that is famous for having no win: the same cards with the cell that wins them, if one does. */
  readonly unwinnable: { readonly withFiveCells: string | undefined } | undefined;
}

export function boardView(
  t: Messages,
  { link, refusal, damaged, answer, isShared }: BoardReply,
  status: StatusView,
  narration: string,
): BoardView {
  const { deal, game } = link;
  const withFiveCells = deal === 11982 ? playPath(dealLink(deal, makeRules('freecell', 5))) : undefined;
  const told = isShared ? `${t.play.shared.title}. ${t.narration.wonIn(status.moves)}` : narration;
  const level = deal !== null && isStandard(game.rules) ? ratingOf(deal) : undefined;
  const par = surveyedPar(deal, game.rules);
  return {
    title: gameTitle(t, link),
    rating: [level && t.board.levels[level], par && t.board.par(par)].filter(Boolean).join(' · '),
    query: linkQuery(link),
    status,
    narration: answer ? '' : told,
    problem: refusal ? explain(t.errors, refusal) : damaged ? t.board.damaged(status.moves) : '',
    unwinnable: deal !== null && isKnownUnwinnable(deal, game.rules) ? { withFiveCells } : undefined,
  };
}
