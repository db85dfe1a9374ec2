// Proves the stored puzzles again. Of the solver it takes verdicts only.
import { describe, expect, test } from 'vitest';
import { nextSafeMove } from '../../../../src/engine/autoplay.ts';
import { play, positionOf } from '../../../../src/engine/game.ts';
import { legalMoves } from '../../../../src/engine/moves.ts';
import { makeRules } from '../../../../src/engine/rules.ts';
import { judge } from '../../../../src/features/practice/goal.ts';
import { PUZZLES } from '../../../../src/features/practice/puzzles/catalogue.ts';
import { LIMITS } from '../../../../src/features/practice/puzzles/making/find-goal.ts';
import { temptations } from '../../../../src/features/practice/puzzles/making/find-saves.ts';
import { examine } from '../../../../src/features/practice/puzzles/examine.ts';
import { proveGoal, proveLoss } from '../../../../src/features/practice/puzzles/making/prove-goal.ts';
import { KINDS, LEVELS, realChoicesAt, startOf } from '../../../../src/features/practice/puzzles/puzzle.ts';
import {
  chanceOf,
  GUESSERS,
  proveSave,
  RANDOM_GUESSERS,
} from '../../../../src/features/practice/puzzles/making/prove-save.ts';
import { PUZZLE_NAME } from '../../../../src/features/practice/shared.ts';
import { dealLink, replayMovesCode } from '../../../../src/formats/game-link.ts';
import { solve } from '../../../../src/solver/solve.ts';
import { sample } from '../../../support/sample.ts';

const SLOW = { timeout: 300_000 };
const ofKind = (kind) => PUZZLES.filter((puzzle) => puzzle.kind === kind);
const everyMove = (game) =>
  legalMoves(game.rules, positionOf(game)).map((move) => play(game, move, true).value);

test('there are at least 300, each under a name of its own and reached from its deal', () => {
  expect(PUZZLES.length).toBeGreaterThanOrEqual(300);
  expect(new Set(PUZZLES.map(({ name }) => name)).size).toBe(PUZZLES.length);
  for (const puzzle of PUZZLES) {
    const rules = makeRules(puzzle.game);
    expect(puzzle.name).toMatch(PUZZLE_NAME);
    expect(replayMovesCode(dealLink(puzzle.deal, rules).game, puzzle.moves).intact, puzzle.name).toBe(true);
    expect(nextSafeMove(rules, startOf(puzzle).start), puzzle.name).toBeUndefined();
  }
});

describe.each(KINDS)('%s', (kind) => {
  test('comes in all three games, and goes from easy to hard', () => {
    expect(new Set(ofKind(kind).map(({ game }) => game)).size).toBe(3);
    const levels = ofKind(kind).map(({ level }) => LEVELS.indexOf(level));
    expect(levels).toEqual(levels.toSorted());
    expect(new Set(levels).size).toBe(LEVELS.length);
  });

  test('hints solve each one', SLOW, () => {
    for (const puzzle of ofKind(kind)) {
      let game = startOf(puzzle);
      const examiner = examine(puzzle, game);
      while (examiner.judge(game) === 'open') game = play(game, examiner.rightMove(game), true).value;
      expect([examiner.judge(game), game.cursor], puzzle.name).toEqual([
        'met',
        puzzle.goal?.within ?? puzzle.length ?? 1,
      ]);
      expect(examiner.refute(game)).toBeUndefined();
    }
  });
});

test('in a trap half or more of the moves lose, by the solver and by the engine alone', SLOW, () => {
  for (const puzzle of sample(ofKind('trap'), 6)) {
    const { name, losses } = puzzle;
    const { rules, start } = startOf(puzzle);
    const afters = [...realChoicesAt(rules, start).values()].map(({ after }) => after);
    const verdicts = afters.map((after) => solve(rules, after).verdict);
    expect(verdicts, name).toEqual(losses.map((loss) => (loss ? 'unwinnable' : 'winnable')));
    expect(verdicts, name).toContain('winnable');
    expect(2 * losses.filter(Boolean).length, name).toBeGreaterThanOrEqual(afters.length);
    for (const [index, loss] of losses.entries())
      if (loss) expect(proveLoss(rules, afters[index], LIMITS.trap), name).toEqual(loss);
  }
});

test.each(['column', 'carry', 'finish'])('%s: N is shortest, and no answer loses', SLOW, (kind) => {
  for (const puzzle of sample(ofKind(kind), 6)) {
    const start = startOf(puzzle);
    const { within, tries, ends } = proveGoal(start, puzzle.goal, LIMITS[kind]);
    expect({ within, tries }, puzzle.name).toEqual({ within: puzzle.goal.within, tries: puzzle.tries });
    for (const end of ends) expect(solve(start.rules, end).verdict, puzzle.name).toBe('winnable');
  }
});

test('in a save every mark is proved again', SLOW, () => {
  const marksOf = ({ tries }) => Object.entries(tries).map(([line, [marks]]) => [line, marks]);
  for (const puzzle of sample(ofKind('save'), 6))
    expect(marksOf(proveSave(startOf(puzzle), puzzle.length)).sort(), puzzle.name).toEqual(
      marksOf(puzzle).sort(),
    );
});

// None is of the kind `column`: with an empty column, so many moves keep the win that one is easily guessed.
test('each save has a tempting move that loses, and they draw on four kinds of mistake', () => {
  const kinds = ofKind('save').map((puzzle) => temptations(puzzle, startOf(puzzle)));
  expect(kinds).not.toContainEqual([]);
  expect(kinds.flat()).toEqual(expect.arrayContaining(['cell', 'carry', 'landing', 'covered']));
});

test.each([
  ['easy', 1 / 10],
  ['medium', 1 / 20],
  ['hard', 1 / 50],
])('guessing seldom solves a save that is %s', (level, byChance) => {
  const puzzles = ofKind('save').filter((puzzle) => puzzle.level === level);
  for (const [name, guess] of Object.entries(GUESSERS)) {
    const solved = puzzles.reduce((sum, puzzle) => {
      const { rules, start } = startOf(puzzle);
      return sum + chanceOf(puzzle, rules, start, guess);
    }, 0);
    expect(solved / puzzles.length, name).toBeLessThanOrEqual(
      RANDOM_GUESSERS.includes(name) ? byChance : 1 / 3,
    );
  }
});

// The proofs merge moves and positions that are alike. This tries every line, with nothing merged.
test('on short puzzles, plain trial agrees about each first move', SLOW, () => {
  const canMeet = (goal, game) => {
    const outcome = judge(goal, game);
    return outcome === 'open' ? everyMove(game).some((next) => canMeet(goal, next)) : outcome === 'met';
  };
  const short = PUZZLES.filter(({ goal }) => goal?.within <= 3).filter((_, index) => index % 7 === 0);
  expect(new Set(short.map(({ kind }) => kind)).size).toBe(3);
  for (const puzzle of short) {
    const { goal, name } = puzzle;
    const start = startOf(puzzle);
    const examiner = examine(puzzle, start);
    expect(canMeet({ ...goal, within: goal.within - 1 }, start), name).toBe(false);
    for (const game of everyMove(start)) expect(!examiner.refute(game), name).toBe(canMeet(goal, game));
  }
});
