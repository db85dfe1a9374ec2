import { type Card, cardName, KING, makeCard, parseCard, rankOf, suitOf } from './cards.ts';
import { carryLimits } from './carry.ts';
import {
  cellIndex,
  type Column,
  columnIndex,
  HOME,
  isCell,
  isColumn,
  parsePile,
  type Pile,
} from './piles.ts';
import { cardsIn, homeRank, liftableCards, pileOf, pilesOf, type Position, runLength } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import { buildsOn, type Rules } from './rules.ts';

/** A card, with any run on it, and where it should go. */
export interface Move {
  readonly card: Card;
  readonly to: Pile;
}

/** Comes only from `checkMove`, so applying one needs no further check. */
export interface LegalMove extends Move {
  readonly from: Pile;
  readonly count: number;
}

export type MoveError =
  | { readonly code: 'already-home' | 'buried' | 'same-pile' | 'kings-only'; readonly card: Card }
  | { readonly code: 'no-such-cell'; readonly pile: Pile }
  | { readonly code: 'cell-full'; readonly pile: Pile; readonly holder: Card }
  | { readonly code: 'one-card-only'; readonly card: Card; readonly to: Pile }
  | { readonly code: 'not-next-home'; readonly card: Card; readonly next: Card }
  | {
      readonly code: 'does-not-fit';
      readonly card: Card;
      readonly onto: Card;
      readonly building: Rules['building'];
    }
  | {
      readonly code: 'run-too-long';
      readonly count: number;
      readonly limit: number;
      readonly intoEmpty: boolean;
    };

export function checkMove(
  rules: Rules,
  position: Position,
  { card, to }: Move,
): Result<LegalMove, MoveError> {
  const from = pileOf(position, card);
  if (from === HOME) return fail({ code: 'already-home', card });
  if (from === to) return fail({ code: 'same-pile', card });

  const source = cardsIn(position, from);
  const count = source.at(-1) === card ? 1 : source.length - source.indexOf(card);
  if (count > 1 && count > runLength(rules, source)) return fail({ code: 'buried', card });

  const move = { card, from, to, count };
  const error = isColumn(to) ? columnRefusal(rules, position, move) : singleCardRefusal(position, move);
  return error ? fail(error) : ok(move);
}

function columnRefusal(
  rules: Rules,
  position: Position,
  { card, to, count }: LegalMove,
): MoveError | undefined {
  const onto = cardsIn(position, to).at(-1);
  const intoEmpty = onto === undefined;
  if (intoEmpty && rules.kingsOnly && rankOf(card) !== KING) return { code: 'kings-only', card };
  if (!intoEmpty && !buildsOn(rules, card, onto)) {
    return { code: 'does-not-fit', card, onto, building: rules.building };
  }
  if (count === 1) return undefined;
  const limit = carryLimits(rules, position)[intoEmpty ? 'intoEmpty' : 'ontoCard'];
  return count > limit ? { code: 'run-too-long', count, limit, intoEmpty } : undefined;
}

function singleCardRefusal(position: Position, { card, to, count }: LegalMove): MoveError | undefined {
  if (count > 1) return { code: 'one-card-only', card, to };
  if (isCell(to)) {
    const holder = position.cells[cellIndex(to)];
    if (holder === undefined) return { code: 'no-such-cell', pile: to };
    return holder === null ? undefined : { code: 'cell-full', pile: to, holder };
  }
  const next = makeCard(homeRank(position, card) + 1, suitOf(card));
  return card === next ? undefined : { code: 'not-next-home', card, next };
}

export function applyMove(position: Position, { card, from, to, count }: LegalMove): Position {
  const columns = position.columns.slice();
  let { cells, foundations } = position;
  const source = cardsIn(position, from);

  if (isColumn(from)) columns[columnIndex(from)] = source.slice(0, -count);
  else if (isCell(from)) cells = cells.with(cellIndex(from), null);

  if (isColumn(to)) columns[columnIndex(to)] = [...cardsIn(position, to), ...source.slice(-count)];
  else if (isCell(to)) cells = cells.with(cellIndex(to), card);
  else foundations = foundations.with(suitOf(card), rankOf(card));

  return { columns, cells, foundations };
}

/** As `applyMove`, on a copy that the caller owns. Replaying a line that way takes half the time. */
export function applyInPlace(
  { columns, cells, foundations }: { columns: Card[][]; cells: (Card | null)[]; foundations: number[] },
  { card, from, to, count }: LegalMove,
): void {
  if (isColumn(to)) columns[columnIndex(to)]?.push(card);
  else if (isCell(to)) cells[cellIndex(to)] = card;
  else foundations[suitOf(card)] = rankOf(card);

  if (isCell(from)) cells[cellIndex(from)] = null;
  else if (isColumn(from)) {
    const source = columns[columnIndex(from)] as Card[];
    for (let at = source.length - count + 1; at < source.length; at++)
      columns[columnIndex(to as Column)]?.push(source[at] as Card);
    for (let left = count; left > 0; left--) source.pop();
  }
}

export function legalMovesOf(rules: Rules, position: Position, card: Card): LegalMove[] {
  return pilesOf(position).flatMap((to) => {
    const checked = checkMove(rules, position, { card, to });
    return checked.ok ? [checked.value] : [];
  });
}

/** Pointless moves too, such as from cell to cell. */
export const legalMoves = (rules: Rules, position: Position): LegalMove[] =>
  liftableCards(rules, position).flatMap((card) => legalMovesOf(rules, position, card));

export const hasLegalMove = (rules: Rules, position: Position): boolean =>
  liftableCards(rules, position).some((card) => legalMovesOf(rules, position, card).length > 0);

/** A move as `6H-a`. */
export const moveName = ({ card, to }: Move): string => `${cardName(card)}-${to}`;

export function parseMove(text: string): Move | undefined {
  const [cardText = '', pileText = '', surplus] = text.split('-');
  const card = parseCard(cardText);
  const to = parsePile(pileText);
  return card === undefined || to === undefined || surplus !== undefined ? undefined : { card, to };
}
