// A game that is played for a goal. Its address holds the moves, as the board's does, and the caller holds the start.
import { type Game, goTo, withoutRedo } from '../../engine/game.ts';
import { linkQuery, readLink } from '../../formats/game-link.ts';
import type { Judge } from './goal.ts';

export interface Task {
  /** A game with no moves, at the task's position. */
  readonly start: Game;
  /** The task's address, with no language prefix and no moves. It may have a query. */
  readonly path: string;
  readonly judge: Judge;
  /** For how many turns safe cards stay where they are. After those they go home, whatever the player's setting. */
  readonly turnsByHand?: number;
}

const PLAY_FIELDS = ['moves', 'at', 'undo'];

/** The address of a task with this game on it. */
export function taskPath(path: string, game: Game): string {
  const played = [...new URLSearchParams(linkQuery({ deal: null, game }))]
    .filter(([name]) => PLAY_FIELDS.includes(name))
    .map((field) => field.join('='))
    .join('&');
  return played ? `${path}${path.includes('?') ? '&' : '?'}${played}` : path;
}

/** The game in a task's address. One that is damaged is played as far as it is valid. */
export function readTaskGame(start: Game, query: URLSearchParams): { game: Game; damaged: boolean } {
  const whole = new URLSearchParams(linkQuery({ deal: null, game: start }));
  for (const [name, value] of query) if (PLAY_FIELDS.includes(name)) whole.set(name, value);
  const read = readLink(whole);
  return read.ok ? read.value : { game: start, damaged: true };
}

/** A task ends at its first verdict, so moves made after that are dropped. */
export function upToVerdict(game: Game, judge: Judge): Game {
  for (let cursor = 1; cursor < game.cursor; cursor++) {
    const earlier = goTo(game, cursor);
    if (judge(earlier) !== 'open') return withoutRedo(earlier);
  }
  return game;
}

export const autoplayOf = (game: Game, turnsByHand = 0): 'off' | 'safe' =>
  game.cursor < turnsByHand ? 'off' : 'safe';
