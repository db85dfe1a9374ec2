import { isFreeMove } from './autoplay.ts';
import type { Card } from './cards.ts';
import { type Game, positionOf } from './game.ts';
import { type LegalMove, legalMovesOf, type MoveError } from './moves.ts';
import { HOME, isCell, isColumn, type Pile } from './piles.ts';
import { cardsIn, isHome, liftableCards, type Position } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import type { Rules } from './rules.ts';

/** Cell to cell, or a whole column into an empty one: legal, but the game is no different afterwards. */
export function isPointless(position: Position, { from, to, count }: LegalMove): boolean {
  if (isCell(from)) return isCell(to);
  return isColumn(to) && cardsIn(position, to).length === 0 && cardsIn(position, from).length === count;
}

const PREFERENCE = { safeHome: 0, build: 1, cell: 2, emptyColumn: 3, unsafeHome: 4 };

function preference(rules: Rules, position: Position, move: LegalMove): number {
  if (move.to === HOME)
    return isFreeMove(rules, position, move) ? PREFERENCE.safeHome : PREFERENCE.unsafeHome;
  if (isCell(move.to)) return PREFERENCE.cell;
  return cardsIn(position, move.to).length > 0 ? PREFERENCE.build : PREFERENCE.emptyColumn;
}

/** Of one card's moves, what a double click on it most likely means. Among equals, the first. */
export function bestOf(rules: Rules, position: Position, moves: readonly LegalMove[]): LegalMove | undefined {
  return moves
    .filter((move) => !isPointless(position, move))
    .sort((a, b) => preference(rules, position, a) - preference(rules, position, b))[0];
}

export const bestMove = (rules: Rules, position: Position, card: Card): LegalMove | undefined =>
  bestOf(rules, position, legalMovesOf(rules, position, card));

export type BestMoveError = MoveError | { readonly code: 'no-move'; readonly card: Card };

/** What a card would lie on in that pile, which must not hold it yet. Cells are all alike, and so are empty columns. */
const landingOf = (position: Position, pile: Pile): string | Card =>
  isCell(pile) ? 'cell' : pile === HOME ? HOME : (cardsIn(position, pile).at(-1) ?? 'empty');

const MOST_LANDINGS = 8;

/** Where the card has been while the player moved nothing else, the latest first. */
function earlierLandings(game: Game, card: Card): (string | Card)[] {
  const turns = game.turns.slice(Math.max(0, game.cursor - MOST_LANDINGS), game.cursor).reverse();
  const end = turns.findIndex(({ move }) => move.card !== card);
  return turns.slice(0, end < 0 ? undefined : end).map(({ move, after }) => landingOf(after, move.from));
}

/** The card's best move, or why it has none. Asked again and again, it takes the card to each of its places in turn. */
export function checkBestMove(game: Game, card: Card): Result<LegalMove, BestMoveError> {
  const { rules } = game;
  const position = positionOf(game);
  if (isHome(position, card)) return fail({ code: 'already-home', card });
  if (!liftableCards(rules, position).includes(card)) return fail({ code: 'buried', card });

  const landings = earlierLandings(game, card);
  const moves = legalMovesOf(rules, position, card).filter((move) => !isPointless(position, move));
  const visit = (move: LegalMove): number => landings.indexOf(landingOf(position, move.to));
  const fresh = moves.filter((move) => visit(move) < 0);
  const move = bestOf(rules, position, fresh) ?? moves.sort((a, b) => visit(b) - visit(a))[0];
  return move ? ok(move) : fail({ code: 'no-move', card });
}
