import { makeRules } from '../../engine/rules.ts';
import { dealLink, type GameLink, linkQuery } from '../../formats/game-link.ts';
import type { Opening } from './game.ts';
import type { GameKey } from './store/read.ts';

type PlayedGame = Opening & { readonly moves: string };

export const openingLink = ({ deal, game, cells }: Opening): GameLink =>
  dealLink(deal, makeRules(game, cells));

/** Stored moves are in the code of a link already, so nothing is replayed. */
const queryOf = (played: PlayedGame): string =>
  linkQuery(openingLink(played)) + (played.moves && `&moves=${played.moves}`);

export const resumePath = (played: PlayedGame): string => `/play?${queryOf(played)}`;

export const replayPath = (played: PlayedGame): string => `/watch?${queryOf(played)}&at=0`;

export const analysePath = (played: PlayedGame): string => `/analysis?${queryOf(played)}`;

export const challengePath = (id: string): string => `/challenge/${id}`;

export const olderPath = ({ startedAt, id }: GameKey): string =>
  `/record?before=${startedAt}.${encodeURIComponent(id)}#games`;

export function keyIn({ searchParams }: URL): GameKey | undefined {
  const [, time, id = ''] = /^(\d{1,15})\.([!-~]*)$/.exec(searchParams.get('before') ?? '') ?? [];
  return time ? { startedAt: Number(time), id } : undefined;
}

export const openingIn = ({ deal, game: { rules } }: GameLink): Opening | undefined =>
  deal === null ? undefined : { deal, game: rules.game, cells: rules.cells };
