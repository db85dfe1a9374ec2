import { expect, test } from 'vitest';
import { DECK, rankOf, suitOf } from '../../../../src/engine/cards.ts';
import { goTo, positionOf } from '../../../../src/engine/game.ts';
import { applyMove, legalMoves } from '../../../../src/engine/moves.ts';
import { isHome, positionKey } from '../../../../src/engine/position.ts';
import { FREECELL, GAME_NAMES, makeRules } from '../../../../src/engine/rules.ts';
import { exploreDeadEnd } from '../../../../src/features/analysis/dead-end.ts';
import { carelessGame } from '../../../support/careless.ts';
import { CIRCLING, dealGame, linkAt, position } from '../../../support/games.ts';

/** By the engine alone, with runs and with no autoplay. */
function everyPosition(rules, start, most) {
  const reached = new Map([[positionKey(start), start]]);
  for (const one of reached.values()) {
    if (reached.size > most) return undefined;
    for (const next of legalMoves(rules, one).map((move) => applyMove(one, move)))
      if (!reached.has(positionKey(next))) reached.set(positionKey(next), next);
  }
  return [...reached.values()];
}

const homeCount = (one) => DECK.filter((card) => isHome(one, card)).length;

test.each(GAME_NAMES)('what it says of a lost position holds in all that the engine reaches: %s', (name) => {
  const rules = makeRules(name);
  let checked = 0;
  for (let deal = 1; deal <= 25; deal++) {
    const { game } = carelessGame(deal, rules, 30);
    const start = positionOf(goTo(game, game.cursor - 1 - (deal % 3)));
    const all = everyPosition(rules, start, 600);
    if (!all) continue;
    const never = DECK.filter((card) => !all.some((one) => isHome(one, card)));
    const stuck = never.filter(
      (card) => !never.some((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card)),
    );
    expect(exploreDeadEnd(rules, start, 600), `deal ${deal}`).toMatchObject({
      stuck,
      mostHome: Math.max(...all.map(homeCount)) - homeCount(start),
    });
    checked++;
  }
  expect(checked).toBeGreaterThan(5);
});

test('lines run out only where none can go round', () => {
  const { game } = linkAt('deal=1&moves=JakbEcAzDzEzU8gcGd');
  expect(exploreDeadEnd(FREECELL, positionOf(game), 1000).endsWithin).toBe(0);
  expect(exploreDeadEnd(FREECELL, positionOf(linkAt(CIRCLING).game), 1000).endsWithin).toBeUndefined();
  // Any one card can go to the cell, and then nothing fits anywhere.
  const oneMove = position('2C 4C 6C 8C | 3C 5C 7C 9C | AC KC TC JC QC', '-');
  const rules = { ...makeRules('freecell', 1), kingsOnly: true };
  expect(exploreDeadEnd(rules, oneMove, 1000).endsWithin).toBe(1);
});

test('it says nothing when there are too many positions, or it is stopped', () => {
  expect(exploreDeadEnd(FREECELL, dealGame(1).start, 1000)).toBeUndefined();
  expect(exploreDeadEnd(FREECELL, dealGame(1).start, Infinity, () => true)).toBeUndefined();
});
