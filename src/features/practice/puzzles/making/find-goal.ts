// Finds a puzzle with a goal in a deal. The same deal always gives the same one.
import { countEmptyColumns } from '../../../../engine/carry.ts';
import { type Game, goTo, newGame, playedTurns, playLine, positionOf } from '../../../../engine/game.ts';
import { checkMove } from '../../../../engine/moves.ts';
import { isColumn } from '../../../../engine/piles.ts';
import { cardsIn, type Position } from '../../../../engine/position.ts';
import { type GameName, makeRules, type Rules } from '../../../../engine/rules.ts';
import { dealLink, movesCode } from '../../../../formats/game-link.ts';
import { solve, type Verdict } from '../../../../solver/solve.ts';
import { surveyLine } from '../../../../survey/results.ts';
import type { Goal } from '../../goal.ts';
import { proveGoal } from './prove-goal.ts';
import { type GoalFacts, realChoicesAt, runSize, type Source } from '../puzzle.ts';

/** Positions for one proof. They keep the recheck of every puzzle quick. */
export const LIMITS = { column: 4000, carry: 4000, finish: 14_000, trap: 400 };
const SOLVER_BUDGET = 10_000;
/** With more positions along its right lines, a puzzle solves itself. */
const MOST_RIGHT_POSITIONS = 24;
const FEWEST_CHOICES = 4;
const SHORTEST_RUN = 3;

type Found = { readonly facts: GoalFacts; readonly difficulty: number };
type Played = { readonly deal: number; readonly game: Game };
export type FoundPuzzle = Found & { readonly source: Source };

const verdictOf = (rules: Rules, position: Position): Verdict =>
  solve(rules, position, { budget: SOLVER_BUDGET }).verdict;

function goalAt(game: Game, kind: GoalFacts['kind'], goal: Goal, moves: number): Found | undefined {
  if (realChoicesAt(game.rules, game.start).size < FEWEST_CHOICES) return undefined;
  const proof = proveGoal(game, goal, LIMITS[kind]);
  if (proof?.within !== moves || Object.keys(proof.tries).length > MOST_RIGHT_POSITIONS) return undefined;
  // No right answer may throw the game away.
  if (proof.ends.some((end) => verdictOf(game.rules, end) !== 'winnable')) return undefined;
  return {
    facts: { kind, goal: { ...goal, within: moves }, tries: proof.tries },
    difficulty: 1 / proof.chance,
  };
}

/** What the win achieves in the `moves` after its cursor, if that makes a goal of this kind. */
function goalAhead(win: Game, kind: GoalFacts['kind'], moves: number): Goal | undefined {
  const start = positionOf(win);
  const last = win.turns[win.cursor + moves - 1];
  if (!last) return undefined;
  if (kind === 'finish') return last === win.turns.at(-1) ? { kind } : undefined;
  if (kind === 'column') {
    const isFirst = countEmptyColumns(start) === 0 && countEmptyColumns(last.after) > 0;
    return isFirst ? { kind: 'empty-column' } : undefined;
  }
  const { card, to, count } = last.move;
  if (count < SHORTEST_RUN || !isColumn(to) || cardsIn(start, to).length === 0) return undefined;
  const now = checkMove(win.rules, start, { card, to });
  const needsRoom = !now.ok && now.error.code === 'run-too-long' && runSize(start, card) === count;
  return needsRoom ? { kind, card, to } : undefined;
}

function puzzleAt({ deal, game }: Played, find: (start: Game) => Found | undefined): FoundPuzzle | undefined {
  const found = find(newGame(game.rules, positionOf(game)));
  return found && { ...found, source: { game: game.rules.game, deal, moves: movesCode(playedTurns(game)) } };
}

export function findGoalPuzzle(
  name: GameName,
  deal: number,
  kind: GoalFacts['kind'],
  moves: number,
): FoundPuzzle | undefined {
  const rules = makeRules(name);
  const line = surveyLine(deal, rules);
  const win = line && playLine(dealLink(deal, rules).game, line, true);
  if (!win?.ok) return undefined;
  // From the first move on, since autoplay has not yet looked at the deal itself.
  for (let cursor = 1; cursor < win.value.turns.length; cursor++) {
    const game = goTo(win.value, cursor);
    const goal = goalAhead(game, kind, moves);
    const found = goal && puzzleAt({ deal, game }, (start) => goalAt(start, kind, goal, moves));
    if (found) return found;
  }
  return undefined;
}
