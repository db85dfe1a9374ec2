// Makes the puzzles of some kinds again, and keeps the others: node src/features/practice/puzzles/making/make.ts column save
import { writeFileSync } from 'node:fs';
import type { GameName } from '../../../../engine/rules.ts';
import { without } from '../../../../engine/without.ts';
import { PUZZLE_FILE, PUZZLES } from '../catalogue.ts';
import { type FoundPuzzle, findGoalPuzzle } from './find-goal.ts';
import { findSaves } from './find-saves.ts';
import { type GoalFacts, type Kind, KINDS, type Level, LEVELS, type Puzzle, startOf } from '../puzzle.ts';
import { chanceOf, GUESSERS } from './prove-save.ts';

/** How many of each kind, and from which deals. No deal serves two games, since a puzzle is named after its deal. */
const QUOTAS: readonly { game: GameName; count: number; first: number; last: number }[] = [
  { game: 'freecell', count: 72, first: 2001, last: 32_000 },
  { game: 'bakers', count: 8, first: 1, last: 500 },
  { game: 'eight-off', count: 4, first: 501, last: 2000 },
];

/** The lengths that each kind takes in turn. */
const LENGTHS: Record<GoalFacts['kind'], readonly number[]> = {
  column: [3, 4, 2, 5, 4, 3, 5, 6],
  carry: [2, 3, 4, 3, 5, 4],
  // An endgame has so many moves that five of them would take too long to recheck.
  finish: [3, 4, 2, 3, 4, 3],
};

function findAll(kind: GoalFacts['kind']): FoundPuzzle[] {
  return QUOTAS.flatMap(({ game, count, first, last }) => {
    const all: FoundPuzzle[] = [];
    for (let deal = first; all.length < count; deal++) {
      if (deal > last) throw new Error(`Only ${all.length} ${kind} puzzles were found in ${game}`);
      const found = findGoalPuzzle(
        game,
        deal,
        kind,
        LENGTHS[kind][all.length % LENGTHS[kind].length] as number,
      );
      if (found) all.push(found);
    }
    console.error(`${kind}, ${game}: ${count}, up to deal ${all.at(-1)?.source.deal}`);
    return all;
  });
}

/** The easiest first, and a third of them to each level. */
const graded = (all: readonly FoundPuzzle[]): Puzzle[] =>
  all
    .toSorted((one, other) => one.difficulty - other.difficulty)
    .map(({ source, facts }, rank) => ({
      ...source,
      level: LEVELS[Math.floor((LEVELS.length * rank) / all.length)] as Level,
      ...facts,
    }));

function makeKind(kind: Kind): Puzzle[] {
  if (kind === 'trap' || !process.argv.includes(kind))
    return PUZZLES.filter((puzzle) => puzzle.kind === kind).map((puzzle) =>
      without(puzzle, 'name', 'number'),
    );
  if (kind !== 'save') return graded(findAll(kind));
  const saves = QUOTAS.flatMap(({ game, count, first, last }) => findSaves(game, count, first, last));
  return saves.sort((one, other) => LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level));
}

/** The share of each level's saves that each way of guessing solves. */
function measureGuessing(puzzles: readonly Puzzle[]): void {
  const shareOf = (guess: (typeof GUESSERS)[keyof typeof GUESSERS], level: Level): string => {
    const chances = puzzles.flatMap((puzzle) => {
      const { rules, start } = startOf(puzzle);
      return puzzle.kind === 'save' && puzzle.level === level ? chanceOf(puzzle, rules, start, guess) : [];
    });
    return `${((100 * chances.reduce((sum, chance) => sum + chance, 0)) / chances.length).toFixed(1)}%`;
  };
  const rows = Object.entries(GUESSERS).map(([name, guess]) => [
    name,
    Object.fromEntries(LEVELS.map((level) => [level, shareOf(guess, level)])),
  ]);
  console.table(Object.fromEntries(rows));
}

const made = KINDS.map(makeKind);
// The kinds take turns, so that the file's order is the order of "Next puzzle".
const inTurn = made.flatMap((puzzles) =>
  puzzles.map((puzzle, rank) => ({ puzzle, rank: puzzle.kind === 'trap' ? Infinity : rank })),
);
const puzzles = inTurn.sort((one, other) => one.rank - other.rank || 0).map(({ puzzle }) => puzzle);
writeFileSync(PUZZLE_FILE, puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(''));
measureGuessing(puzzles);
