import type { GameLink } from '../../formats/game-link.ts';
import type { Visit } from '../../platform/visit.ts';
import { PLAYER_COOKIE } from '../records/index.ts';

const PLAYED_PAGE = /\/(play|learn)\b/;

/**
 * Whether to offer the first game: on a fresh deal, to someone who has never moved a card and does not come from a
 * board. Looking sets no cookie. The offline shell is a board with no deal, so it never has the offer.
 */
export const isFirstVisit = (
  { request, cookies, url }: Pick<Visit, 'request' | 'cookies' | 'url'>,
  { deal, game }: GameLink,
): boolean => {
  const from = request.headers.get('referer') ?? '';
  const isFromBoard = from.includes(`//${url.host}/`) && PLAYED_PAGE.test(from);
  return deal !== null && game.turns.length === 0 && !cookies.get(PLAYER_COOKIE) && !isFromBoard;
};
