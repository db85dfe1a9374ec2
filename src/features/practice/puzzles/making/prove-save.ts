// Puzzles in which a few moves in a row must keep the win, and how often guessing solves one.
import { bestMove } from '../../../../engine/best-move.ts';
import { countFreeCells } from '../../../../engine/carry.ts';
import { type Game, makeTurn, newGame, playLine, type Turn } from '../../../../engine/game.ts';
import { legalMoves } from '../../../../engine/moves.ts';
import { HOME, isCell, isColumn } from '../../../../engine/piles.ts';
import { cardsIn, isWon, type Position } from '../../../../engine/position.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { movesCode } from '../../../../formats/game-link.ts';
import { withoutWaste } from '../../../../solver/loose-line.ts';
import { solve } from '../../../../solver/solve.ts';
import { choicesAt, keyFor, LOSES, REPEATS, RIGHT, type SaveFacts } from '../puzzle.ts';

const SOLVER_BUDGET = 20_000;
/** With more right moves in a position, it is too easily guessed to be worth the searches. */
const MOST_RIGHT = 3;

/** Nothing if a move is undecided, or a right one leaves no right one to follow. The wins are left for `withWins`. */
export function proveSave({ rules, start }: Game, length: number): SaveFacts | undefined {
  const tries: Record<string, readonly [string, string]> = {};
  function explore(position: Position, line: readonly Turn[], seen: readonly string[]): boolean {
    let marks = '';
    const right: [string, Turn][] = [];
    for (const [key, turn] of choicesAt(rules, position)) {
      const verdict = seen.includes(key)
        ? undefined
        : solve(rules, turn.after, { budget: SOLVER_BUDGET }).verdict;
      if (
        verdict === 'unknown' ||
        isWon(turn.after) ||
        (verdict === 'winnable' && right.push([key, turn]) > MOST_RIGHT)
      )
        return false;
      marks += !verdict ? REPEATS : verdict === 'winnable' ? RIGHT : LOSES;
    }
    tries[movesCode(line)] = [marks, ''];
    return (
      right.length > 0 &&
      (line.length + 1 === length ||
        right.every(([key, turn]) => explore(turn.after, [...line, turn], [...seen, key])))
    );
  }
  return explore(start, [], [keyFor(start)]) ? { kind: 'save', length, tries } : undefined;
}

/** Each position along a right line, under the moves that lead there. */
function* positionsOf(
  facts: SaveFacts,
  rules: Rules,
  position: Position,
  line: readonly Turn[] = [],
): Generator<[string, Position]> {
  const code = movesCode(line);
  if (!facts.tries[code]) return;
  yield [code, position];
  for (const turn of choicesAt(rules, position).values())
    yield* positionsOf(facts, rules, turn.after, [...line, turn]);
}

/** A short win from each position gives a wrong move its reason, with no search when the puzzle is played. */
export function withWins(facts: SaveFacts, { rules, start }: Game): SaveFacts {
  const tries = [...positionsOf(facts, rules, start)].map(
    ([code, position]): [string, readonly [string, string]] => {
      const moves = withoutWaste(rules, {
        start: position,
        moves: solve(rules, position, { short: true, effort: 50 }).moves,
      });
      const win = playLine(newGame(rules, position), moves, true);
      return [code, [facts.tries[code]?.[0] ?? '', win.ok ? movesCode(win.value.turns) : '']];
    },
  );
  return { ...facts, tries: Object.fromEntries(tries) };
}

type Guesser = (rules: Rules, position: Position, choices: readonly Turn[]) => readonly Turn[];

const highest =
  (score: (turn: Turn, before: Position) => number): Guesser =>
  (_rules, position, choices) => {
    const best = Math.max(...choices.map((turn) => score(turn, position)));
    return choices.filter((turn) => score(turn, position) === best);
  };

const builds = ({ move }: Turn, before: Position): boolean =>
  isColumn(move.to) && cardsIn(before, move.to).length > 0;

/** Each picks at random among the moves that it likes. None ever goes back, which makes them better guessers. */
export const GUESSERS = {
  'any move': highest(() => 0),
  'any card and pile': (rules, start, choices) =>
    legalMoves(rules, start).flatMap((move) => {
      const made = makeTurn({ rules, start }, undefined, move, true);
      return choices.filter(({ after }) => made.ok && keyFor(after) === keyFor(made.value.after));
    }),
  'never use a cell': highest(({ move }) => Number(!isCell(move.to))),
  'always use a cell': highest(({ move }) => Number(isCell(move.to))),
  'always build': highest((turn, before) => Number(builds(turn, before))),
  'home first': highest(({ move, automatic }) => Number(move.to === HOME) + automatic.length),
  'keep the most room': highest(
    ({ after }) => countFreeCells(after) + 2 * after.columns.filter(({ length }) => length === 0).length,
  ),
  'double-click a card': (rules, position, choices) => {
    const best = choices.filter(({ move }) => bestMove(rules, position, move.card)?.to === move.to);
    return best.length > 0 ? best : choices;
  },
} satisfies Record<string, Guesser>;

export const RANDOM_GUESSERS = ['any move', 'any card and pile'] as const;

export function chanceOf(
  facts: SaveFacts,
  rules: Rules,
  position: Position,
  guess: Guesser,
  line: readonly Turn[] = [],
): number {
  const marks = facts.tries[movesCode(line)]?.[0];
  if (marks === undefined) return 1;
  const choices = [...choicesAt(rules, position).values()];
  const markOf = (turn: Turn): string => marks.charAt(choices.indexOf(turn));
  const picks = guess(
    rules,
    position,
    choices.filter((turn) => markOf(turn) !== REPEATS),
  );
  const chances = picks.map((turn) =>
    markOf(turn) === RIGHT ? chanceOf(facts, rules, turn.after, guess, [...line, turn]) : 0,
  );
  return chances.reduce((sum, chance) => sum + chance, 0) / picks.length;
}
