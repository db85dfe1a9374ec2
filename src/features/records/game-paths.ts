import { makeRules } from '../../engine/rules.ts';
import { dealLink, type GameLink, linkQuery } from '../../formats/game-link.ts';
import type { Opening } from './game.ts';

type PlayedGame = Opening & { readonly moves: string };

export const openingLink = ({ deal, game, cells }: Opening): GameLink =>
  dealLink(deal, makeRules(game, cells));

/** Stored moves are in the code of a link already, so nothing is replayed. */
const queryOf = (played: PlayedGame): string =>
  linkQuery(openingLink(played)) + (played.moves && `&moves=${played.moves}`);

export const resumePath = (played: PlayedGame): string => `/play?${queryOf(played)}`;

export const replayPath = (played: PlayedGame): string => `/watch?${queryOf(played)}&at=0`;

export const analysePath = (played: PlayedGame): string => `/analysis?${queryOf(played)}`;

export const openingIn = ({ deal, game: { rules } }: GameLink): Opening | undefined =>
  deal === null ? undefined : { deal, game: rules.game, cells: rules.cells };
