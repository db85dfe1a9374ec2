import type { GameLink } from '../../formats/game-link.ts';
import type { Visit } from '../../platform/visit.ts';

const PLAYED_PAGE = /\/(play|learn)\b/;

/**
 * Whether a stranger is at a fresh deal, and does not come from another board. The offline shell is a board with no
 * deal, so it never counts.
 */
export function isArrival(
  { request, url }: Pick<Visit, 'request' | 'url'>,
  { deal, game }: GameLink,
): boolean {
  const from = request.headers.get('referer') ?? '';
  const isFromBoard = from.includes(`//${url.host}/`) && PLAYED_PAGE.test(from);
  return deal !== null && game.turns.length === 0 && !isFromBoard;
}
