// The rules of an attempt. Moves are in the code of a game link, so one line continues another if it starts with it.
import type { GameName } from '../../engine/rules.ts';

export type GameResult = 'playing' | 'lost' | 'won';

/** From least to most. */
export const HELP_LEVELS = ['none', 'undo', 'coach'] as const;
export type Help = (typeof HELP_LEVELS)[number];

/** A deal under one set of rules. */
export interface Opening {
  readonly deal: number;
  readonly game: GameName;
  readonly cells: number;
}

export interface Attempt extends Opening {
  readonly id: string;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly result: GameResult;
  readonly help: Help;
  /** `repeat`: the database had a win with the very same moves, and left this one out. */
  readonly storage: 'pending' | 'saved' | 'repeat';
  /** The moves up to where the player stands, or those that won. */
  readonly moves: string;
  readonly moveCount: number;
  /** Other lines that the player has played, to which redo, Back or another tab may return. Latest first. */
  readonly branches: readonly string[];
}

/** What a request did. `before` is the part of the line that it did not play itself. */
export interface Change {
  readonly isMove: boolean;
  readonly undone: boolean;
  readonly before: string;
  readonly after: string;
  readonly moveCount: number;
  readonly won: boolean;
}

export interface Occasion {
  readonly now: number;
  readonly newId: () => string;
  /** The coach has spoken about this opening. */
  readonly coached: boolean;
}

/** A cookie has room for this much of a line. Nobody else's link has all of it, so it vouches for the rest. */
export const LONGEST_LINE = 1200;

export const isSameOpening = (one: Opening, other: Opening): boolean =>
  one.deal === other.deal && one.game === other.game && one.cells === other.cells;

const covers = (line: string, moves: string): boolean => line.startsWith(moves.slice(0, LONGEST_LINE));

/** The attempt in which the player was seen to play these moves. One that is still going comes first. */
export function attemptAt(
  attempts: readonly Attempt[],
  opening: Opening,
  moves: string,
): Attempt | undefined {
  const seen = attempts.filter(
    (attempt) =>
      isSameOpening(attempt, opening) &&
      (covers(attempt.moves, moves) || attempt.branches.some((line) => covers(line, moves))),
  );
  return seen.find(({ result }) => result === 'playing') ?? seen[0];
}

const mostHelp = (one: Help, other: Help): Help =>
  HELP_LEVELS.indexOf(one) > HELP_LEVELS.indexOf(other) ? one : other;

/** Leaves out each line that `main` or an earlier line already covers, or that a later one continues. */
const otherLines = (main: string, lines: readonly string[]): string[] =>
  [...new Set(lines)].filter(
    (line) => !covers(main, line) && !lines.some((other) => other !== line && other.startsWith(line)),
  );

function follow(attempt: Attempt, change: Change, { now, coached }: Occasion): Attempt {
  // A win stays as it was, whatever is undone and played after it.
  if (attempt.result === 'won')
    return { ...attempt, branches: otherLines(attempt.moves, [change.after, ...attempt.branches]) };

  return {
    ...attempt,
    result: change.won ? 'won' : 'playing',
    endedAt: change.won ? now : null,
    help: mostHelp(attempt.help, coached ? 'coach' : change.undone ? 'undo' : 'none'),
    storage: change.won ? 'pending' : attempt.storage,
    moves: change.after,
    moveCount: change.moveCount,
    branches: otherLines(change.after, [attempt.moves, ...attempt.branches]),
  };
}

const begin = ({ deal, game, cells }: Opening, { now, newId }: Occasion): Attempt => ({
  id: newId(),
  deal,
  game,
  cells,
  startedAt: now,
  endedAt: null,
  result: 'playing',
  help: 'none',
  storage: 'pending',
  moves: '',
  moveCount: 0,
  branches: [],
});

const giveUp = (attempt: Attempt, now: number): Attempt =>
  attempt.result === 'playing' ? { ...attempt, result: 'lost', endedAt: now, storage: 'pending' } : attempt;

function applyChange(
  attempts: readonly Attempt[],
  opening: Opening,
  change: Change,
  occasion: Occasion,
): readonly Attempt[] {
  const attempt = attemptAt(attempts, opening, change.before);
  if (change.isMove && change.before === '' && attempt?.result !== 'playing') {
    const earlier = attempts.map((other) => giveUp(other, occasion.now));
    return [follow(begin(opening, occasion), change, occasion), ...earlier];
  }
  if (!attempt) return attempts;
  return [follow(attempt, change, occasion), ...attempts.filter((other) => other !== attempt)];
}

/**
 * The attempts after one request's change, the latest played first. A request that does not end beyond where the
 * player stood came from a page that they went Back to. One that was merely sent twice does end there.
 */
export function advance(
  attempts: readonly Attempt[],
  opening: Opening,
  change: Change,
  occasion: Occasion,
): readonly Attempt[] {
  const advanced = applyChange(attempts, opening, change, occasion);
  if (advanced === attempts) return attempts;

  return advanced.map((attempt) => {
    const was = attempts.find(({ id }) => id === attempt.id);
    const wentBack = was && (!attempt.moves.startsWith(was.moves) || attempt.moveCount < was.moveCount);
    return wentBack ? { ...attempt, help: mostHelp(attempt.help, 'undo') } : attempt;
  });
}
