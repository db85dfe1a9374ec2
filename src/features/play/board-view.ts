import { isKnownUnwinnable } from '../../engine/deals.ts';
import { isStandard } from '../../engine/rules.ts';
import { type GameLink, linkQuery } from '../../formats/game-link.ts';
import type { Visit } from '../../platform/visit.ts';
import { isParProved, ratingOf, surveyedPar } from '../../survey/results.ts';
import { explain } from '../../ui/explain.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { Wording } from '../../ui/locales.ts';
import { narrate, sayWonIn, statusView, type StatusView } from '../board/shared.ts';
import { type MoreCells, surveyedMoreCells } from '../../survey/more-cells.ts';
import type { BoardReply } from './handle-play.ts';

export interface BoardView {
  readonly title: string;
  /** A challenge or a daily deal, which the heading names for the whole game. */
  readonly occasion: { readonly text: string; readonly path: string } | undefined;
  /** The level and par, as far as the survey knows them. */
  readonly rating: string;
  readonly query: string;
  readonly status: StatusView;
  readonly narration: string;
  readonly problem: string;
  /** For a deal that is famous for having no win: the same cards with the cell that wins them, if one does. */
  readonly unwinnable: { readonly moreCells: MoreCells | undefined } | undefined;
  /** Whether to offer the first game. */
  readonly isWelcomed: boolean;
}

type Visitor = Pick<Visit, 'request' | 'url'>;

/** A stranger at a fresh deal, who does not come from another board. */
function isArrival({ request, url }: Visitor, { deal, game }: GameLink): boolean {
  const from = request.headers.get('referer') ?? '';
  const isFromBoard = from.includes(`//${url.host}/`) && /\/(play|learn)\b/.test(from);
  return deal !== null && game.turns.length === 0 && !isFromBoard;
}

function occasionOf(
  { play, daily }: Messages,
  { challenges, isToday, record }: BoardReply,
): BoardView['occasion'] {
  const [joined] = challenges?.joined ?? [];
  if (joined)
    return {
      text: joined.toBeat === null ? play.challenge.own : play.challenge.toBeat(joined.toBeat),
      path: `/challenge/${joined.id}`,
    };
  if (challenges?.isRematchDue) return { text: play.challenge.rematch, path: '/record#challenges' };
  const text = isToday ? daily.today : record.isDaily && daily.title;
  return text ? { text, path: '/daily/calendar' } : undefined;
}

export function boardView(visit: Visitor & Pick<Wording, 't'>, reply: BoardReply): BoardView {
  const { t } = visit;
  const { link, step, refusal, damaged, answer, isShared } = reply;
  const { deal, game } = link;
  const status = statusView(t, game);
  const told = isShared ? `${t.playing.sharedTitle}. ${sayWonIn(t, game)}` : narrate(t, game, step);
  const level = deal !== null && isStandard(game.rules) ? ratingOf(deal) : undefined;
  const par = surveyedPar(deal, game.rules);
  return {
    title: gameTitle(t, link),
    occasion: occasionOf(t, reply),
    rating: [level && t.board.levels[level], par && t.board.par(par, isParProved(deal, game.rules))]
      .filter(Boolean)
      .join(' · '),
    query: linkQuery(link),
    status,
    narration: answer ? '' : told,
    problem: refusal ? explain(t.errors, refusal) : damaged ? t.board.damaged(status.moves) : '',
    unwinnable:
      deal !== null && isKnownUnwinnable(deal, game.rules)
        ? { moreCells: surveyedMoreCells(link) }
        : undefined,
    isWelcomed: !answer && reply.isStranger === true && isArrival(visit, link),
  };
}
