// Standard notation names piles and not cards, and programs differ in what they leave out, so each dialect is tried in turn:
//   playNotation(game, '6a 6b 38v2')   plays three moves, the last a run of two into an empty column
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
import { pileMoveText, splitNotation } from './notation-text.ts';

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

export interface Dialect {
  readonly autoplay: boolean;
  /** Which of a move's possible meanings to try, in order. */
  readonly choose: (meanings: readonly Move[], position: Position) => readonly Move[];
}

function fewestCards(meanings: readonly Move[], position: Position): Move[] {
  const exposed = meanings.filter(({ card }) => position.columns.some((column) => column.at(-1) === card));
  return exposed.length > 0 ? exposed : meanings.slice(0, 1);
}

/** People's, fc-solve's, then people's with every count into an empty column. */
export const DIALECTS: readonly Dialect[] = [
  { autoplay: true, choose: (meanings) => meanings.slice(0, 1) },
  { autoplay: false, choose: fewestCards },
  { autoplay: true, choose: (meanings) => meanings },
];

/** The same readings, for a player who has autoplay off. */
export const DIALECTS_BY_HAND = DIALECTS.map((dialect) => ({ ...dialect, autoplay: false }));

/** Moves tried in one dialect. It bounds the time that a text can cost. */
const READING_BUDGET = 5 * MAX_MOVEMENTS;

/** What a written move can mean in a position. With no meanings, it has been made already. */
export type MeaningsAt<Reason> = (position: Position) => Result<readonly Move[], Reason>;

/** The game's last turn after each written move. */
export type Trail = readonly (Turn | undefined)[];

/** How far a reading got. With no reason, it played every move but did not win. */
export interface FurthestReading<Reason> {
  readonly trail: Trail;
  readonly reason?: Reason | PlayError;
}

export function readAs<Reason>(
  { autoplay, choose }: Dialect,
  game: Game,
  steps: readonly MeaningsAt<Reason>[],
  mustWin: boolean,
  tries = READING_BUDGET,
): Result<Trail, FurthestReading<Reason>> {
  const trail: (Turn | undefined)[] = [];
  const untried: { index: number; move?: Move }[] = [];
  let furthest: FurthestReading<Reason> | undefined;
  const noteFailure = (reason?: Reason | PlayError): void => {
    if (!furthest || trail.length > furthest.trail.length) furthest = { trail: [...trail], reason };
  };

  let canAdvance = true;
  for (let budget = tries; budget > 0; budget--) {
    if (canAdvance) {
      const index = trail.length;
      const position = (trail.at(-1) ?? lastTurn(game))?.after ?? game.start;
      const meanings = steps[index]?.(position);
      if (!meanings && (!mustWin || isWon(position))) return ok(trail);
      if (!meanings) noteFailure();
      else if (meanings.ok && meanings.value.length === 0) untried.push({ index });
      else if (isWon(position)) noteFailure({ code: 'game-won' });
      else if (!meanings.ok) noteFailure(meanings.error);
      else
        untried.push(
          ...choose(meanings.value, position)
            .map((move) => ({ index, move }))
            .reverse(),
        );
    }

    const attempt = untried.pop();
    if (!attempt) break;
    trail.length = attempt.index;
    const turn = attempt.move
      ? makeTurn(game, trail.at(-1) ?? lastTurn(game), attempt.move, autoplay)
      : ok(trail.at(-1));
    if (turn.ok) trail.push(turn.value);
    else noteFailure(turn.error);
    canAdvance = turn.ok;
  }
  return fail(furthest ?? { trail: [] });
}

export const withTrail = (game: Game, trail: Trail): Game =>
  addTurns(
    game,
    [...new Set(trail)].filter((turn) => turn !== undefined),
  );

/**
 * Plays standard notation from the game's cursor, in the first dialect that fits. If none does, the error is
 * that of the one that got furthest. With `mustWin`, a reading fits only if it ends in a win. `secondTries` bounds
 * each dialect after the first.
 */
export function playNotation(
  game: Game,
  text: string,
  { mustWin = false, secondTries = READING_BUDGET, dialects = DIALECTS } = {},
): Result<Game, NotationError> {
  const { moves, unreadable } = splitNotation(text);
  if (moves.length === 0 && unreadable === undefined) return fail({ code: 'no-written-moves' });

  const steps = moves.map((move) => (position: Position) => meaningsOf(game.rules, position, move));
  let index = -1;
  let reason: WrittenMoveError | undefined;
  for (const dialect of dialects) {
    const tries = dialect === dialects[0] ? READING_BUDGET : secondTries;
    const reading = readAs(dialect, game, steps, mustWin && unreadable === undefined, tries);
    if (reading.ok) {
      if (unreadable === undefined) return ok(withTrail(game, reading.value));
      [index, reason] = [moves.length, { code: 'not-notation' }];
      break;
    }
    const { length } = reading.error.trail;
    if (length > index) [index, reason] = [length, reading.error.reason];
  }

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
