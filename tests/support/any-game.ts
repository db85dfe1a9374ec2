import * as fc from 'fast-check';
import { MAX_DEAL } from '../../src/engine/deals.ts';
import { goTo } from '../../src/engine/game.ts';
import { makeRules } from '../../src/engine/rules.ts';
import { afterChoices, dealGame, linkAt, WON } from './games.ts';

export const SEEDED = { seed: 617, numRuns: 150 };

const anyRules = fc.oneof(
  fc.tuple(fc.constantFrom('freecell', 'bakers'), fc.nat(8)).map(([game, cells]) => makeRules(game, cells)),
  fc.constant(makeRules('eight-off')),
);

const freshDeal = fc
  .tuple(fc.integer({ min: 1, max: MAX_DEAL }), anyRules)
  .map(([deal, rules]) => ({ deal, game: dealGame(deal, rules) }));

// Random play seldom empties a column, so half of the games set out from somewhere along a win.
const alongAWin = fc
  .tuple(fc.constantFrom(...Object.values(WON).map(linkAt)), fc.nat(38))
  .map(([{ deal, game }, cursor]) => ({ deal, game: goTo(game, cursor) }));

/** A game of any rules, played at random with autoplay on or off. */
export const anyGame = fc
  .tuple(fc.oneof(freshDeal, alongAWin), fc.array(fc.nat(), { maxLength: 60, size: 'max' }), fc.boolean())
  .map(([{ deal, game }, choices, autoplay]) => ({ deal, game: afterChoices(game, choices, autoplay) }));
