import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Kind, nameOf, type Puzzle } from './puzzle.ts';

export type ListedPuzzle = Puzzle & {
  readonly name: string;
  /** Its place among its kind, from 1. */
  readonly number: number;
};

const counts = new Map<Kind, number>();

export const PUZZLE_FILE = createRequire(import.meta.url).resolve('#puzzles');

/** The easiest first, with the kinds in turn, and then the traps. */
export const PUZZLES: readonly ListedPuzzle[] = readFileSync(PUZZLE_FILE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const puzzle = JSON.parse(line) as Puzzle;
    const number = (counts.get(puzzle.kind) ?? 0) + 1;
    counts.set(puzzle.kind, number);
    return { ...puzzle, name: nameOf(puzzle), number };
  });

export const puzzleNamed = (name: string): ListedPuzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.name === name.toLowerCase());

export interface Wanted {
  readonly kind?: Kind | undefined;
  readonly after?: ListedPuzzle | undefined;
  /** Those of Baker's Game and Eight Off. One who is at such a puzzle has asked for them. */
  readonly variants?: boolean;
}

/** The first unsolved one that follows `after`, going round to the easiest at the end. Traps come when nothing else is left. */
export function nextPuzzle(
  solved: ReadonlySet<string>,
  { kind, after, variants }: Wanted = {},
): ListedPuzzle | undefined {
  const from = after ? PUZZLES.indexOf(after) + 1 : 0;
  const wantsVariant = variants === true || (after?.game ?? 'freecell') !== 'freecell';
  const left = [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)].filter(
    (puzzle) =>
      puzzle !== after &&
      !solved.has(puzzle.name) &&
      puzzle.kind === (kind ?? puzzle.kind) &&
      (puzzle.game !== 'freecell') === wantsVariant,
  );
  return left.find((puzzle) => puzzle.kind !== 'trap') ?? left[0];
}
