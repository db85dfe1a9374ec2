// A game and its history, as values that never change:
//   const played = play(newGame(rules, start), { card, to: 'a' }, true);
//   if (played.ok) positionOf(undo(played.value)); // the start again, with the move left to redo
import { isFreeMove, nextSafeMove } from './autoplay.ts';
import { applyMove, checkMove, hasLegalMove, type LegalMove, type Move, type MoveError } from './moves.ts';
import { isHome, isWon, type Position } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import type { Rules } from './rules.ts';

/** Keeps a game's link short enough for browsers and proxies. */
export const MAX_MOVEMENTS = 2000;

/** What one undo takes back: the player's move and the cards that went home after it. */
export interface Turn {
  readonly move: LegalMove;
  readonly automatic: readonly LegalMove[];
  readonly after: Position;
  /** The move counter after this turn. */
  readonly moveCount: number;
  /** Card movements up to and including this turn, automatic ones too. */
  readonly movements: number;
}

export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly turns: readonly Turn[];
  /** How many turns are played; the rest can be redone. */
  readonly cursor: number;
  /** Just after a restart: where the cursor stood, which is where undo leads. */
  readonly restartedAt?: number;
}

export type GameState = 'playing' | 'stuck' | 'won';

export type PlayError =
  MoveError | { readonly code: 'game-won' } | { readonly code: 'game-too-long'; readonly limit: number };

export const newGame = (rules: Rules, start: Position): Game => ({ rules, start, turns: [], cursor: 0 });

export const lastTurn = (game: Game): Turn | undefined => game.turns[game.cursor - 1];

export const playedTurns = (game: Game): readonly Turn[] => game.turns.slice(0, game.cursor);

export const positionAt = ({ turns, start }: Game, cursor: number): Position =>
  turns[cursor - 1]?.after ?? start;
export const positionOf = (game: Game): Position => positionAt(game, game.cursor);
export const moveCountAt = ({ turns }: Game, cursor: number): number => turns[cursor - 1]?.moveCount ?? 0;
export const moveCount = (game: Game): number => moveCountAt(game, game.cursor);

/** Every card movement of these turns, the automatic ones too. */
export const movementsOf = (turns: readonly Turn[]): LegalMove[] =>
  turns.flatMap((turn) => [turn.move, ...turn.automatic]);

/** Every card movement up to the cursor. */
export const playedMoves = (game: Game): LegalMove[] => movementsOf(playedTurns(game));

/** Of the whole game, with what can be redone. */
export const totalMoves = (game: Game): number => moveCountAt(game, game.turns.length);
export const endsInWin = (game: Game): boolean => isWon(positionAt(game, game.turns.length));

export function stateOf(game: Game): GameState {
  const position = positionOf(game);
  if (isWon(position)) return 'won';
  return hasLegalMove(game.rules, position) ? 'playing' : 'stuck';
}

export const goTo = ({ rules, start, turns }: Game, cursor: number): Game => ({
  rules,
  start,
  turns,
  cursor: Math.min(Math.max(cursor, 0), turns.length),
});

export const undo = (game: Game): Game => goTo(game, game.restartedAt ?? game.cursor - 1);

export const redo = (game: Game): Game => goTo(game, game.cursor + 1);

export const restart = (game: Game): Game =>
  game.cursor === 0 ? game : { ...goTo(game, 0), restartedAt: game.cursor };

export const withoutRedo = (game: Game): Game => addTurns(game, []);

/** Adds a move to a turn as an automatic one. */
export const extendTurn = (turn: Turn, move: LegalMove): Turn => ({
  move: turn.move,
  automatic: [...turn.automatic, move],
  after: applyMove(turn.after, move),
  moveCount: turn.moveCount,
  movements: turn.movements + 1,
});

/** The turn that would follow `previous`, or open the game. */
export function makeTurn(
  { rules, start }: Pick<Game, 'rules' | 'start'>,
  previous: Turn | undefined,
  move: Move,
  autoplay: boolean,
): Result<Turn, PlayError> {
  const before = previous?.after ?? start;
  if (isWon(before)) return fail({ code: 'game-won' });
  const checked = checkMove(rules, before, move);
  if (!checked.ok) return checked;

  let turn: Turn = {
    move: checked.value,
    automatic: [],
    after: applyMove(before, checked.value),
    moveCount: (previous?.moveCount ?? 0) + (isFreeMove(rules, before, checked.value) ? 0 : 1),
    movements: (previous?.movements ?? 0) + 1,
  };
  for (let safe; autoplay && (safe = nextSafeMove(rules, turn.after));) turn = extendTurn(turn, safe);
  return turn.movements > MAX_MOVEMENTS ? fail({ code: 'game-too-long', limit: MAX_MOVEMENTS }) : ok(turn);
}

/** Plays turns from the cursor on, in place of whatever could have been redone. */
export function addTurns(game: Game, added: readonly Turn[]): Game {
  const turns = playedTurns(game).concat(added);
  return { rules: game.rules, start: game.start, turns, cursor: turns.length };
}

export function play(game: Game, move: Move, autoplay: boolean): Result<Game, PlayError> {
  const turn = makeTurn(game, lastTurn(game), move, autoplay);
  return turn.ok ? ok(addTurns(game, [turn.value])) : turn;
}

/** Plays a list of card movements, such as the solver's. With autoplay, a card that it already took is passed over. */
export function playLine(game: Game, moves: readonly Move[], autoplay: boolean): Result<Game, PlayError> {
  const added: Turn[] = [];
  for (const move of moves) {
    const previous = added.at(-1) ?? lastTurn(game);
    if (autoplay && isHome(previous?.after ?? game.start, move.card)) continue;
    const turn = makeTurn(game, previous, move, autoplay);
    if (!turn.ok) return turn;
    added.push(turn.value);
  }
  return ok(addTurns(game, added));
}
