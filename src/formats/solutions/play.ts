// Plays a solution's moves, and says where they fail.
import { type Card, suitOf } from '../../engine/cards.ts';
import { dealPosition } from '../../engine/deals.ts';
import { type Game, newGame } from '../../engine/game.ts';
import { meaningsOf } from '../../engine/pile-move.ts';
import { CELLS, COLUMNS, HOME, type Pile } from '../../engine/piles.ts';
import { isHome, type Position } from '../../engine/position.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { GAME_NAMES, type GameName, makeRules, type Rules } from '../../engine/rules.ts';
import {
  type Dialect,
  DIALECTS,
  type NotationError,
  readAs,
  type FurthestReading,
  type MeaningsAt,
  type Trail,
  withTrail,
  type WrittenMoveError,
} from '../notation.ts';
import { readingsOf, type ParsedMoves } from './moves.ts';
import type { ParsedMove } from './words.ts';

export type TargetError =
  | { readonly code: 'no-empty-cell' | 'no-empty-column' }
  | { readonly code: 'not-exposed'; readonly card: Card };

type Reason = WrittenMoveError | TargetError;

export type MovesError =
  | Exclude<NotationError, { code: 'bad-written-move' }>
  | { readonly code: 'illegal'; readonly number: number; readonly text: string; readonly reason: Reason }
  | { readonly code: 'unknown-notation'; readonly number: number; readonly text: string }
  /** The moves do not win as they were read, but this text was passed over and may be among them. */
  | { readonly code: 'passed-over'; readonly text: string }
  /** No game was named, and the moves win this one. */
  | { readonly code: 'other-game'; readonly game: GameName };

/** The fault may be the reader's, so it says nothing against the solution. */
export const isUnchecked = ({ code }: MovesError): boolean =>
  code === 'unknown-notation' || code === 'passed-over' || code === 'other-game';

export interface Start {
  readonly deal?: number;
  readonly rules: Rules;
  readonly position: Position;
}

/** The same start in the other games. Eight Off deals differently, so only a deal's number carries over to it. */
export const otherGames = ({ deal, rules, position }: Start): Start[] =>
  GAME_NAMES.filter((game) => game !== rules.game).flatMap((game) => {
    if (game !== 'eight-off') return { rules: makeRules(game, rules.cells), position };
    return deal === undefined
      ? []
      : { rules: makeRules(game), position: dealPosition(deal, makeRules(game)) };
  });

export interface Failure {
  readonly error: MovesError;
  /** The game after the moves that could be made. */
  readonly legal: Game;
  /** The start, and the position after each of them. */
  readonly positions: readonly Position[];
}

const LITERAL: Dialect = { autoplay: false, choose: (meanings) => meanings };

const DIALECTS_OF: Readonly<Record<ParsedMoves['form'], readonly Dialect[]>> = {
  // fc-solve's -sn does not say how many cards go into an empty column.
  notation: [...DIALECTS, LITERAL],
  words: [...DIALECTS, LITERAL],
  movements: [LITERAL],
};

function pileFor(position: Position, { from, to }: ParsedMove): Result<Pile, TargetError> {
  const found = (pile: Pile | undefined, error: TargetError): Result<Pile, TargetError> =>
    pile ? ok(pile) : fail(error);
  if (to === 'cell') return found(CELLS[position.cells.indexOf(null)], { code: 'no-empty-cell' });
  const columnEndingIn = (card?: Card): Pile | undefined =>
    COLUMNS[position.columns.findIndex((column) => column.at(-1) === card)];
  if (to === 'column') return found(columnEndingIn(), { code: 'no-empty-column' });
  if (typeof to === 'string') return ok(to);
  if (typeof from === 'number' && suitOf(from) === suitOf(to) && isHome(position, to)) return ok(HOME);
  return found(columnEndingIn(to), { code: 'not-exposed', card: to });
}

const stepOf =
  (rules: Rules, move: ParsedMove, form: ParsedMoves['form']): MeaningsAt<Reason> =>
  (position) => {
    const { from, count } = move;
    const to = pileFor(position, move);
    if (!to.ok) return to;
    if (typeof from === 'string') return meaningsOf(rules, position, { from, to: to.value, count });
    const wentByItself = form === 'words' && to.value === HOME && isHome(position, from);
    return ok(wentByItself ? [] : [{ card: from, to: to.value }]);
  };

/** The first reading that wins, or else the one that gets furthest. */
function bestReading(game: Game, { form, moves }: ParsedMoves): Result<Trail, FurthestReading<Reason>> {
  let furthest: FurthestReading<Reason> | undefined;
  for (const reading of form === 'notation' ? readingsOf(moves, game.rules.cells) : [moves]) {
    const steps = reading.map((move) => stepOf(game.rules, move, form));
    for (const dialect of DIALECTS_OF[form]) {
      const played = readAs(dialect, game, steps, true);
      if (played.ok) return played;
      if (!furthest || played.error.trail.length > furthest.trail.length) furthest = played.error;
    }
  }
  return fail(furthest ?? { trail: [] });
}

/** Plays a solution from the start of a game. If a move is illegal there, it may be meant for one of `others`. */
export function playSolution(
  game: Game,
  parsed: ParsedMoves,
  others: readonly Start[] = [],
): Result<Game, Failure> {
  const { moves, unknown, passedOver } = parsed;
  const played = bestReading(game, parsed);
  if (played.ok && unknown === undefined) return ok(withTrail(game, played.value));

  const { trail, reason }: FurthestReading<Reason> = played.ok ? { trail: played.value } : played.error;
  const failure = (error: MovesError): Result<never, Failure> =>
    fail({
      error,
      legal: withTrail(game, trail),
      positions: [game.start, ...trail.map((turn) => turn?.after ?? game.start)],
    });
  // One word that is unknown shows that the moves before it may mean something else too.
  if (unknown !== undefined)
    return failure({ code: 'unknown-notation', number: moves.length + 1, text: unknown });
  const other =
    reason && others.find(({ rules, position }) => bestReading(newGame(rules, position), parsed).ok);
  if (other) return failure({ code: 'other-game', game: other.rules.game });
  if (passedOver !== undefined) return failure({ code: 'passed-over', text: passedOver });
  if (reason)
    return failure({
      code: 'illegal',
      number: trail.length + 1,
      text: moves[trail.length]?.text ?? '',
      reason,
    });
  return failure(
    moves.length > 0 ? { code: 'not-a-win', moves: moves.length } : { code: 'no-written-moves' },
  );
}
