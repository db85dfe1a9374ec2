// A fresh search for every hint could lead a player in circles, so the line being followed travels with them.
// The cookie is `1.POSITION-SHOWN-GOAL.LINE.LINE`, and a line is `RULES_BOARD_MOVES`, in the codes of game links.
// It is not signed, because the engine replays a line before any of it is shown.
import { hash } from 'node:crypto';
import { newGame, playedMoves, playLine, positionOf } from '../../engine/game.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  boardCode,
  type GameLink,
  movesCode,
  parseBoardCode,
  replayMovesCode,
} from '../../formats/game-link.ts';
import type { Line } from '../../solver/follow-line.ts';

export const HINT_COOKIE_SECONDS = 7 * 24 * 60 * 60;

const VERSION = '1';
/** Enough for games in a few tabs. Every request carries the cookie, so it stays small. */
const MAX_LINES = 3;
const MAX_LENGTH = 2000;

export interface HintMemory {
  /** A hash of the position at which a hint was last given. Asking there again shows more. */
  readonly at: string;
  /** The step that was shown there, or `review`. The first release wrote none, and had shown the card. */
  readonly shown: string;
  readonly goal: string;
  /** Still in code, the latest first. */
  readonly lines: readonly string[];
}

const rulesCode = ({ game, cells }: Rules): string => `${game}${cells}`;

export const positionHash = ({ game }: GameLink): string =>
  hash('sha256', `${rulesCode(game.rules)} ${game.cursor} ${boardCode(positionOf(game))}`).slice(0, 8);

export function parseHintCookie(cookie = ''): HintMemory {
  const isOurs = cookie.startsWith(`${VERSION}.`) && cookie.length <= MAX_LENGTH && /^[\w.-]+$/.test(cookie);
  const [, last = '', ...lines] = isOurs ? cookie.split('.') : [];
  const [at = '', shown = 'card', goal = ''] = last.split('-');
  return { at, shown, goal, lines: lines.slice(0, MAX_LINES) };
}

export function hintCookie({ at, shown, goal, lines }: HintMemory): string {
  const parts = [VERSION, [at, shown, goal].join('-'), ...[...new Set(lines)].slice(0, MAX_LINES)];
  while (parts.join('.').length > MAX_LENGTH) parts.pop();
  return parts.join('.');
}

export function lineCode(rules: Rules, { start, moves }: Line): string {
  const played = playLine(newGame(rules, start), moves, false);
  return [rulesCode(rules), boardCode(start), played.ok ? movesCode(played.value.turns) : ''].join('_');
}

/** Nothing, if the line is for other rules or has no board. Whether it wins is for the caller to check. */
export function parseLineCode(rules: Rules, code: string): Line | undefined {
  const [forRules, board = '', moves = ''] = code.split('_');
  const start = forRules === rulesCode(rules) ? parseBoardCode(board, rules) : undefined;
  return start && { start, moves: playedMoves(replayMovesCode(newGame(rules, start), moves).game) };
}
