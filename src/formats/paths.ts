import { goTo, type PlayError, playLine } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import { ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { dealLink, type GameLink, linkQuery } from './game-link.ts';

/** The watch page's path, before any language prefix. It opens at the cursor, and plays what redo would. */
export const watchPath = (link: GameLink): string => `/watch?${linkQuery(link)}`;

/** The game with a line of card movements waiting after its cursor, in place of whatever could be redone. */
export function withLineAhead({ deal, game }: GameLink, line: readonly Move[]): Result<GameLink, PlayError> {
  const played = playLine(game, line, true);
  return played.ok ? ok({ deal, game: goTo(played.value, game.cursor) }) : played;
}

/** The path of a deal's own page, before any language prefix. Rules other than the usual are in its query. */
export const dealPath = (deal: number, rules: Rules): string =>
  `/deals/${linkQuery(dealLink(deal, rules)).replace('deal=', '').replace('&', '?')}`;

/** The analysis board's path, before any language prefix. */
export const analysisPath = (link: GameLink): string => `/analysis?${linkQuery(link)}`;

export const settingsPath = (back: string | undefined): string =>
  back ? `/settings?back=${encodeURIComponent(back)}` : '/settings';
