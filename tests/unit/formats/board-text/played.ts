// Positions from play, and what the reader makes of them.
import * as fc from 'fast-check';
import { positionOf } from '../../../../src/engine/game.ts';
import { isWon } from '../../../../src/engine/position.ts';
import { makeRules } from '../../../../src/engine/rules.ts';
import { anyGame, SEEDED } from '../../../support/any-game.ts';
import { positionsOf } from './samples.ts';
import { type Board, boardOf, type Layout, LAYOUTS } from './writers.ts';

const atRandom = (await fc.sample(anyGame, { ...SEEDED, numRuns: 80 })).map(({ game }) => ({
  rules: game.rules,
  position: positionOf(game),
}));

// Endgames have the most empty piles, and only a win gets there.
const alongWins = [
  ...[4, 4, 4, 4, 4, 4, 2, 3, 6].map((cells) => makeRules('freecell', cells)),
  ...[4, 6].map((cells) => makeRules('bakers', cells)),
  makeRules('eight-off'),
].flatMap((rules, index) =>
  positionsOf(index + 1, rules)
    .filter((_, move) => move % 7 === index % 7)
    .map((position) => ({ rules, position })),
);

export const GAMES = [...atRandom, ...alongWins]
  .filter(({ position }) => !isWon(position))
  .map((played) => ({ ...played, board: boardOf(played.position) }));

/** Some of the games that suit a layout, spread evenly. Each layout starts at another, so that all are used. */
export function gamesFor(layout: Layout, count: number, games = GAMES) {
  const suited = games.filter(({ board }) => layout.suits?.(board) ?? true);
  const step = Math.ceil(suited.length / count);
  const first = Object.values(LAYOUTS).indexOf(layout) % step;
  return suited.filter((_, index) => index % step === first);
}

/** The board as far as the layout shows it. */
export const shownBy = ({ packsCells }: Layout, board: Board): Board =>
  packsCells ? { ...board, cells: board.cells.toSorted((a, b) => Number(!a) - Number(!b)) } : board;

export const isQuestion = (result) => !result.ok && result.error.code === 'ambiguous';

/** The one reading, those that a question offers, or none after a refusal. */
export const readingsOf = (result) =>
  result.ok ? [result.value] : isQuestion(result) ? result.error.readings : [];
