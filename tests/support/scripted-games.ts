import { cardName } from '../../src/engine/cards.ts';
import { type Game, goTo, MAX_MOVEMENTS, playLine } from '../../src/engine/game.ts';
import type { Move } from '../../src/engine/moves.ts';
import { CELLS } from '../../src/engine/piles.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { dealLink, playPath } from '../../src/formats/game-link.ts';
import { solve } from '../../src/solver/solve.ts';

export interface ScriptedMove {
  /** The page on which it is made. */
  path: string;
  card: string;
  to: string;
  /** The page that it leads to. */
  next: string;
}

function played(game: Game, moves: Move[]) {
  const result = playLine(game, moves, true);
  if (!result.ok) throw new Error(`The script is refused: ${result.error.code}`);
  return result.value;
}

/** A win of exactly `length` moves: the solver's, drawn out by passing its first parked card between cells. */
export function winOfLength(deal: number, length: number) {
  const { game } = dealLink(deal, FREECELL);
  const line = played(game, solve(FREECELL, game.start, { short: true, effort: 12 }).moves).turns;
  const moves: Move[] = line.map(({ move }) => move);
  const parked = line.findIndex(({ move, after }) => after.cells.includes(move.card));
  const { card, to } = moves[parked]!;
  const [spare, other] = CELLS.filter((_, index) => line[parked]!.after.cells[index] === null);
  const extra = length - moves.length;
  const detour = Array.from({ length: extra }, (_, index) => ({
    card,
    to: index === extra - 1 ? to : index % 2 ? other! : spare!,
  }));
  return played(game, moves.toSpliced(parked + 1, 0, ...detour));
}

/** The moves of a won game, as a player with autoplay on would send them. */
export function scriptedWin(deal: number, length = 100): ScriptedMove[] {
  const game = winOfLength(deal, length);
  const pathAt = (cursor: number) =>
    playPath({ deal, game: goTo({ ...game, turns: game.turns.slice(0, cursor) }, cursor) });
  return game.turns.map(({ move }, index) => ({
    path: pathAt(index),
    card: cardName(move.card),
    to: move.to,
    next: pathAt(index + 1),
  }));
}

/** Deal 1, in which the six of spades has gone to and fro between the first two cells. */
export function shuttled(length: number) {
  const { game } = dealLink(1, FREECELL);
  const card = game.start.columns[0]!.at(-1)!;
  const moves = Array.from({ length }, (_, index) => ({ card, to: CELLS[index % 2]! }));
  return { deal: 1, game: played(game, moves) };
}

/** A game with as many card movements as are allowed. */
export const longestLink = () => playPath(shuttled(MAX_MOVEMENTS));
