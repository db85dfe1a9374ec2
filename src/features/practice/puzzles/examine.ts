// Holds a try against what was proved about a puzzle. Nothing here searches.
import { settle } from '../../../engine/autoplay.ts';
import {
  type Game,
  goTo,
  lastTurn,
  moveCount,
  newGame,
  playedMoves,
  positionOf,
  type Turn,
} from '../../../engine/game.ts';
import type { LegalMove } from '../../../engine/moves.ts';
import { movesCode, replayMovesCode } from '../../../formats/game-link.ts';
import { type Mistake, mistakeOf } from '../../coach/shared.ts';
import { type Goal, type Judge, judge } from '../goal.ts';
import {
  choicesAt,
  type GoalFacts,
  keyFor,
  type ProvedLoss,
  type Puzzle,
  realChoicesAt,
  LOSES,
  RIGHT,
  type SaveFacts,
  type TrapFacts,
} from './puzzle.ts';

export interface Refutation {
  /** The game just before the first wrong move. */
  readonly before: Game;
  readonly turn: Turn;
  /** For a trap. */
  readonly loss?: ProvedLoss;
  /** For a goal: the closest that the remaining moves can come. */
  readonly shortfall?: number;
  /** For a save, unless the move only goes back. */
  readonly mistake?: Mistake | undefined;
}

export interface Examiner {
  readonly judge: Judge;
  /** Nothing while every move has been right. */
  refute(game: Game): Refutation | undefined;
  rightMove(game: Game): LegalMove | undefined;
}

/** An address may leave safe cards lying, and the proofs know only positions after autoplay. */
const keyAfterAutoplay = (game: Game, goal?: Goal): string =>
  keyFor(settle(game.rules, positionOf(game)).position, goal);

function examineTrap({ losses }: TrapFacts, start: Game): Examiner {
  const keys = [...realChoicesAt(start.rules, start.start).keys()];
  /** Null if the game can still be won, and nothing if no move has changed anything yet. */
  const lossOf = (game: Game): ProvedLoss | null | undefined => losses[keys.indexOf(keyAfterAutoplay(game))];
  return {
    judge(game) {
      // An address may hold 2,000 moves between cells, and each is judged. They leave the very same columns.
      const { columns, foundations } = positionOf(game);
      const isUntouched = columns.every((column, index) => column === game.start.columns[index]);
      if (isUntouched && foundations === game.start.foundations) return 'open';
      const loss = lossOf(game);
      return loss === undefined ? 'open' : loss ? 'missed' : 'met';
    },
    refute(game) {
      const [loss, turn] = [lossOf(game), lastTurn(game)];
      return loss && turn ? { before: goTo(game, game.cursor - 1), turn, loss } : undefined;
    },
    rightMove: (game) =>
      [...choicesAt(game.rules, positionOf(game))].find(([key]) => losses[keys.indexOf(key)] === null)?.[1]
        .move,
  };
}

function examineGoal({ goal, tries }: GoalFacts, start: Game): Examiner {
  /** What is stored for each move from this position, under the key of where it leads. */
  function marksAt(game: Game): Map<string, string> {
    const here = keyAfterAutoplay(game, goal);
    for (const [code, marks] of Object.entries(tries)) {
      const position = positionOf(replayMovesCode(start, code).game);
      if (keyFor(position, goal) !== here) continue;
      const keys = [...choicesAt(start.rules, position, goal).keys()];
      return new Map(keys.map((key, index) => [key, marks.charAt(index)]));
    }
    return new Map();
  }
  return {
    judge: (game) => judge(goal, game),
    refute(game) {
      for (const [made, turn] of game.turns.slice(0, game.cursor).entries()) {
        const before = goTo(game, made);
        if (turn.moveCount === moveCount(before)) continue;
        const mark = marksAt(before).get(keyAfterAutoplay(goTo(game, made + 1), goal));
        if (mark !== RIGHT) return mark ? { before, turn, shortfall: parseInt(mark, 36) } : undefined;
      }
      return undefined;
    },
    rightMove(game) {
      const marks = marksAt(game);
      return [...choicesAt(game.rules, positionOf(game), goal)].find(([key]) => marks.get(key) === RIGHT)?.[1]
        .move;
    },
  };
}

function examineSave({ length, tries }: SaveFacts, { rules, start }: Game): Examiner {
  /** Follows a try along the stored lines, whichever cells and empty columns it used, as far as its first wrong move. */
  function follow(game: Game): { line: Turn[]; wrong?: Refutation } {
    const line: Turn[] = [];
    for (const [made, turn] of game.turns.slice(0, game.cursor).entries()) {
      const [marks, code] = tries[movesCode(line)] ?? [];
      const before = goTo(game, made);
      if (marks === undefined) break;
      if (turn.moveCount === moveCount(before)) continue;
      const position = line.at(-1)?.after ?? start;
      const choices = choicesAt(rules, position);
      const key = keyAfterAutoplay(goTo(game, made + 1));
      const [stored, mark] = [choices.get(key), marks[[...choices.keys()].indexOf(key)]];
      if (stored && mark === RIGHT) line.push(stored);
      else {
        const win = {
          start: position,
          moves: playedMoves(replayMovesCode(newGame(rules, position), code ?? '').game),
        };
        return {
          line,
          wrong: {
            before,
            turn,
            mistake: stored && mark === LOSES ? mistakeOf(rules, win, stored.move) : undefined,
          },
        };
      }
    }
    return { line };
  }
  return {
    judge(game) {
      const { line, wrong } = follow(game);
      return wrong ? 'missed' : line.length === length ? 'met' : 'open';
    },
    refute: (game) => follow(game).wrong,
    rightMove(game) {
      const { line } = follow(game);
      const marks = tries[movesCode(line)]?.[0] ?? '';
      const keys = [...choicesAt(rules, line.at(-1)?.after ?? start).keys()];
      return [...choicesAt(rules, positionOf(game))].find(([key]) => marks[keys.indexOf(key)] === RIGHT)?.[1]
        .move;
    },
  };
}

export function examine(puzzle: Puzzle, start: Game): Examiner {
  if (puzzle.kind === 'save') return examineSave(puzzle, start);
  return puzzle.kind === 'trap' ? examineTrap(puzzle, start) : examineGoal(puzzle, start);
}
