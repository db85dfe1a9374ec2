import { bestMove } from '../../../../engine/best-move.ts';
import { shuffleDraws } from '../../../../engine/deals.ts';
import { play, positionOf } from '../../../../engine/game.ts';
import { liftableCards, positionKey } from '../../../../engine/position.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { dealLink, type GameLink } from '../../../../formats/game-link.ts';

/** A game of a player who taps any card that can move, never looks ahead, and never repeats a position. */
export function carelessGame(deal: number, rules: Rules, turns: number): GameLink {
  const draw = shuffleDraws(deal + 1_000_000);
  let { game } = dealLink(deal, rules);
  const seen = new Set([positionKey(game.start)]);
  while (game.cursor < turns) {
    const position = positionOf(game);
    const choices = liftableCards(rules, position).flatMap((card) => {
      const move = bestMove(rules, position, card);
      const next = move && play(game, move, true);
      return next?.ok && !seen.has(positionKey(positionOf(next.value))) ? [next.value] : [];
    });
    const chosen = choices[draw() % choices.length];
    if (!chosen) break;
    game = chosen;
    seen.add(positionKey(positionOf(game)));
  }
  return { deal, game };
}
