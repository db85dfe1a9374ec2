import { goTo, playLine, positionOf } from '../../src/engine/game.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { GameLink } from '../../src/formats/game-link.ts';
import { solve } from '../../src/solver/solve.ts';
import { carelessGame } from './careless.ts';

/** A win that takes its time: careless moves for as long as they keep it, and then the first line that is found. */
export function longWin(deal: number, rules: Rules): GameLink | undefined {
  const { game } = carelessGame(deal, rules, 30);
  for (let cursor = game.cursor; cursor >= 0; cursor--) {
    const there = goTo(game, cursor);
    const { verdict, moves } = solve(rules, positionOf(there), { budget: 20_000 });
    const won = verdict === 'winnable' && playLine(there, moves, true);
    if (won && won.ok) return { deal, game: won.value };
  }
  return undefined;
}
