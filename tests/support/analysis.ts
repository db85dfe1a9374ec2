import { goTo, moveCount, newGame, playLine, positionOf, stateOf } from '../../src/engine/game.ts';
import { type Move, moveName } from '../../src/engine/moves.ts';
import type { Position } from '../../src/engine/position.ts';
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

/** By plain trial: the moves of a win that can be left out, alone or with the next move of the same card. */
export function needlessMoves(rules: Rules, start: Position, moves: readonly Move[]): string[] {
  const lengthOf = (line: readonly Move[]): number => {
    const played = playLine(newGame(rules, start), line, false);
    return played.ok && stateOf(played.value) === 'won' ? moveCount(played.value) : Infinity;
  };
  const length = lengthOf(moves);
  if (length === Infinity) throw new Error('The line does not win');
  return moves.flatMap((move, index) => {
    const again = moves.findIndex(({ card }, later) => later > index && card === move.card);
    const isNeedless = [index, again].some(
      (other) => lengthOf(moves.filter((_, each) => each !== index && each !== other)) < length,
    );
    return isNeedless ? [moveName(move)] : [];
  });
}
