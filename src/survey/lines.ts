import { cardName, parseCard } from '../engine/cards.ts';
import { dealPosition } from '../engine/deals.ts';
import { type Game, moveCount, newGame, playedMoves, playLine } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import type { Move } from '../engine/moves.ts';
import { parsePile } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import { type GameName, GAMES, makeRules, type Rules } from '../engine/rules.ts';
import { withoutWaste } from '../solver/loose-line.ts';
import type { DealRecord } from './record.ts';

// A stored line is three characters a move, such as `6Ha`, and leaves out what autoplay would do.

export interface PackedWin {
  readonly line: string;
  readonly moveCount: number;
}

/** A win as the site shows it: played with autoplay, and with no move that can be left out. */
export function tidiedWin(rules: Rules, start: Position, moves: readonly Move[]): Game {
  const played = playLine(newGame(rules, start), moves, true);
  if (!played.ok) throw new Error(`A win has an illegal move: ${played.error.code}`);
  // Autoplay takes some cards sooner than the line did, which can leave a move with nothing to do.
  const autoplayed = playedMoves(played.value);
  const tidied = withoutWaste(rules, { start, moves: autoplayed });
  return tidied.length < autoplayed.length ? tidiedWin(rules, start, tidied) : played.value;
}

export function packWin(rules: Rules, start: Position, moves: readonly Move[]): PackedWin {
  const win = tidiedWin(rules, start, moves);
  const line = win.turns.map(({ move }) => cardName(move.card) + move.to).join('');
  return { line, moveCount: moveCount(win) };
}

/** Every card movement of a stored line, or nothing if it cannot be read or played. */
export function unpackLine(rules: Rules, start: Position, packed: string): Move[] | undefined {
  const moves: Move[] = [];
  for (let at = 0; at < packed.length; at += 3) {
    const card = parseCard(packed.slice(at, at + 2));
    const to = parsePile(packed.charAt(at + 2));
    if (card === undefined || to === undefined) return undefined;
    moves.push({ card, to });
  }
  const played = playLine(newGame(rules, start), moves, true);
  return played.ok ? playedMoves(played.value) : undefined;
}

/** One win that a record says there is. */
export interface Claim {
  readonly deal: number;
  readonly rules: Rules;
  readonly line: string;
  readonly moves: number | null;
  /** The same record's bound on the losses, which no win may contradict. */
  readonly lostWith: number | null;
  /** Its bound on the length, which holds too for a win with fewer than the usual cells. */
  readonly atLeast: number | null;
}

export type ClaimError =
  | { readonly code: 'illegal-line' | 'no-win' | 'said-to-be-lost' | 'below-bound' }
  | { readonly code: 'wrong-length'; readonly moves: number };

export function claimsOf(game: GameName, record: DealRecord): Claim[] {
  const { deal, lostWith, atLeast, fewestCells, fewestCellsLine, fewestCellsMoves, par, parLine } = record;
  const claims: Claim[] = [];
  if (fewestCells !== null) {
    claims.push({
      deal,
      lostWith,
      atLeast: fewestCells <= GAMES[game].rules.cells ? atLeast : null,
      rules: makeRules(game, fewestCells),
      line: fewestCellsLine,
      moves: fewestCellsMoves,
    });
  }
  if (par !== null)
    claims.push({ deal, lostWith, atLeast, rules: GAMES[game].rules, line: parLine, moves: par });
  return claims;
}

/** Uses only the engine. */
export function checkClaim({ deal, rules, line, moves, lostWith, atLeast }: Claim): ClaimError | undefined {
  if (rules.cells <= (lostWith ?? -1)) return { code: 'said-to-be-lost' };
  const start = dealPosition(deal, rules);
  const unpacked = unpackLine(rules, start, line);
  const replayed = unpacked && replayLine(rules, start, unpacked);
  if (!replayed?.ok) return { code: 'illegal-line' };
  const { won, moveCount: counted } = replayed.value;
  if (!won) return { code: 'no-win' };
  if (counted !== moves) return { code: 'wrong-length', moves: counted };
  return counted < (atLeast ?? 0) ? { code: 'below-bound' } : undefined;
}
