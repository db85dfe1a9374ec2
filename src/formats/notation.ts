import {
  addTurns,
  type Game,
  lastTurn,
  makeTurn,
  MAX_MOVEMENTS,
  newGame,
  type PlayError,
  playLine,
  type Turn,
} from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import { meaningsOf, type PileMoveError } from '../engine/pile-move.ts';
import { cardsIn, isWon, type Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { pileMoveText, splitNotation, type WrittenMove } from './notation-text.ts';

export type WrittenMoveError = PlayError | PileMoveError | { readonly code: 'not-notation' };

export type NotationError =
  | {
      readonly code: 'bad-written-move';
      /** Which move, from 1. */
      readonly number: number;
      readonly text: string;
      readonly reason: WrittenMoveError;
    }
  | { readonly code: 'no-written-moves' }
  | { readonly code: 'not-a-win'; readonly moves: number };

interface Dialect {
  readonly autoplay: boolean;
  /** Which of a move's possible meanings to try, in order. */
  readonly choose: (meanings: readonly Move[], position: Position) => readonly Move[];
}

function fewestCards(meanings: readonly Move[], position: Position): Move[] {
  const exposed = meanings.filter(({ card }) => position.columns.some((column) => column.at(-1) === card));
  return exposed.length > 0 ? exposed : meanings.slice(0, 1);
}

/** People's, fc-solve's, then people's with every count into an empty column. */
const DIALECTS: readonly Dialect[] = [
  { autoplay: true, choose: (meanings) => meanings.slice(0, 1) },
  { autoplay: false, choose: fewestCards },
  { autoplay: true, choose: (meanings) => meanings },
];

/** Moves tried in one dialect. It bounds the time that a text can cost. */
const READING_BUDGET = 5 * MAX_MOVEMENTS;

/** How far a reading got. With no reason, it played every move but did not win. */
interface Setback {
  readonly index: number;
  readonly reason?: WrittenMoveError;
}

function readAs(
  { autoplay, choose }: Dialect,
  game: Game,
  written: readonly WrittenMove[],
  mustWin: boolean,
  tries: number,
): Result<Turn[], Setback> {
  const turns: Turn[] = [];
  const untried: { index: number; move: Move }[] = [];
  let furthest: Setback = { index: -1 };
  const setBack = (index: number, reason?: WrittenMoveError): void => {
    if (index > furthest.index) furthest = { index, reason };
  };

  let canAdvance = true;
  for (let budget = tries; budget > 0; budget--) {
    if (canAdvance) {
      const index = turns.length;
      const position = (turns.at(-1) ?? lastTurn(game))?.after ?? game.start;
      const next = written[index];
      if (!next && (!mustWin || isWon(position))) return ok(turns);
      const meanings = next && meaningsOf(game.rules, position, next);
      if (!meanings) setBack(index);
      else if (isWon(position)) setBack(index, { code: 'game-won' });
      else if (!meanings.ok) setBack(index, meanings.error);
      else
        untried.push(
          ...choose(meanings.value, position)
            .map((move) => ({ index, move }))
            .reverse(),
        );
    }

    const attempt = untried.pop();
    if (!attempt) break;
    turns.length = attempt.index;
    const turn = makeTurn(game, turns.at(-1) ?? lastTurn(game), attempt.move, autoplay);
    if (turn.ok) turns.push(turn.value);
    else setBack(attempt.index, turn.error);
    canAdvance = turn.ok;
  }
  return fail(furthest);
}

/**
 * Plays standard notation from the game's cursor, in the first dialect that fits. If none does, the error is
 * that of the one that got furthest. With `mustWin`, a reading fits only if it ends in a win. `secondTries` bounds
 * each dialect after the first.
 */
export function playNotation(
  game: Game,
  text: string,
  { mustWin = false, secondTries = READING_BUDGET } = {},
): Result<Game, NotationError> {
  const { moves, unreadable } = splitNotation(text);
  if (moves.length === 0 && unreadable === undefined) return fail({ code: 'no-written-moves' });

  let furthest: Setback = { index: -1 };
  for (const dialect of DIALECTS) {
    const tries = dialect === DIALECTS[0] ? READING_BUDGET : secondTries;
    const reading = readAs(dialect, game, moves, mustWin && unreadable === undefined, tries);
    if (reading.ok) {
      if (unreadable === undefined) return ok(addTurns(game, reading.value));
      furthest = { index: moves.length, reason: { code: 'not-notation' } };
      break;
    }
    if (reading.error.index > furthest.index) furthest = reading.error;
  }

  const { index, reason } = furthest;
  if (!reason) return fail({ code: 'not-a-win', moves: moves.length });
  return fail({
    code: 'bad-written-move',
    number: index + 1,
    text: moves[index]?.text ?? unreadable ?? '',
    reason,
  });
}

/**
 * Writes legal card movements in people's dialect, one string a move: what autoplay would do is left out, and a
 * move into an empty column has its count whenever it could be read in more than one way.
 */
export function writeNotation(rules: Rules, start: Position, moves: readonly Move[]): string[] {
  const played = playLine(newGame(rules, start), moves, true);
  if (!played.ok) throw new Error(`Cannot write an illegal line: ${played.error.code}`);
  const { turns } = played.value;

  return turns.map(({ move: { from, to, count } }, index) => {
    const before = turns[index - 1]?.after ?? start;
    const meanings = meaningsOf(rules, before, { from, to });
    const needsCount =
      meanings.ok && cardsIn(before, to).length === 0 && (meanings.value.length > 1 || count > 1);
    return pileMoveText({ from, to, count: needsCount ? count : undefined });
  });
}
