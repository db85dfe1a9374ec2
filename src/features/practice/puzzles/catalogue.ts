import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Kind, nameOf, type Puzzle } from './puzzle.ts';

export type Listed = Puzzle & {
  readonly name: string;
  /** Its place among its kind, from 1. */
  readonly number: number;
};

const counts = new Map<Kind, number>();

/** The easiest first, with the kinds in turn. */
export const PUZZLES: readonly Listed[] = readFileSync(
  createRequire(import.meta.url).resolve('#puzzles'),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => {
    const puzzle = JSON.parse(line) as Puzzle;
    const number = (counts.get(puzzle.kind) ?? 0) + 1;
    counts.set(puzzle.kind, number);
    return { ...puzzle, name: nameOf(puzzle), number };
  });

export const puzzleNamed = (name: string): Listed | undefined =>
  PUZZLES.find((puzzle) => puzzle.name === name.toLowerCase());

/** The first unsolved one that follows `after`, going round to the easiest at the end. */
export function nextPuzzle(solved: ReadonlySet<string>, kind?: Kind, after?: Listed): Listed | undefined {
  const from = after ? PUZZLES.indexOf(after) + 1 : 0;
  return [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)].find(
    (puzzle) => puzzle !== after && !solved.has(puzzle.name) && puzzle.kind === (kind ?? puzzle.kind),
  );
}
