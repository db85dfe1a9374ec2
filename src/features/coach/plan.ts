// What a winning line is about: its next goal, and what its first move is for. Both are read off a replay.
import { isSafeHome } from '../../engine/autoplay.ts';
import { type Card, cardName, makeCard, rankOf, suitOf } from '../../engine/cards.ts';
import { carryLimits, countEmptyColumns, countFreeCells } from '../../engine/carry.ts';
import { moveCount, newGame, playedMoves, positionOf, type Turn } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { type Column, HOME, isCell, isColumn } from '../../engine/piles.ts';
import { cardsIn, isHome, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Line } from '../../solver/follow-line.ts';
import { applyGesture, type Autoplay } from '../board/index.ts';

/** One hint that is followed. */
interface Stride {
  readonly before: Position;
  readonly move: LegalMove;
  readonly after: Position;
  /** In the order in which they went, the moved card too. */
  readonly wentHome: readonly Card[];
}

/** It comes true with the last of `within` hinted moves. */
export type Goal = { readonly within: number } & (
  | { readonly kind: 'home'; readonly card: Card; readonly isCovered: boolean }
  | { readonly kind: 'empty'; readonly column: Column }
  | { readonly kind: 'free'; readonly cells: number }
);

export type Reason =
  | { readonly kind: 'safe' | 'empties' | 'frees-cell' | 'wins' }
  | { readonly kind: 'uncovers' | 'releases' | 'follows' | 'holds'; readonly card: Card }
  | { readonly kind: 'uncovers-to-start' | 'empties-for' | 'cell-for'; readonly card: Card }
  | { readonly kind: 'uncovers-for' | 'uncovers-to-move'; readonly card: Card; readonly other: Card }
  | { readonly kind: 'digs' | 'room'; readonly card: Card; readonly count: number };

export interface Plan {
  readonly goal: Goal;
  /** As `data-goal` has it, without the number of moves. */
  readonly goalName: string;
  readonly move: LegalMove;
  readonly reason: Reason;
  /** As the board counts them. */
  readonly movesLeft: number;
  /** The win as this player's autoplay will make it go. */
  readonly line: Line;
}

/** A free cell is worth naming as a goal only when anything greater lies this many moves beyond it. */
const LONG_HAUL = 4;
/** A learner cannot see a reason that lies further ahead. */
const HORIZON = 8;

const openCard = (position: Position, pile: LegalMove['to']): Card | undefined =>
  isColumn(pile) ? cardsIn(position, pile).at(-1) : undefined;

const emptiesColumn = ({ move, after }: Stride): boolean =>
  isColumn(move.from) && cardsIn(after, move.from).length === 0;

function goalOf(strides: readonly Stride[]): Goal {
  const { before: now } = strides[0] as Stride;
  const gainsColumn = (stride: Stride): boolean =>
    emptiesColumn(stride) &&
    openCard(now, stride.move.from) !== undefined &&
    countEmptyColumns(stride.after) > countEmptyColumns(stride.before);
  const end = strides.findIndex((stride) => stride.wentHome.length > 0 || gainsColumn(stride));
  const freed = strides.findIndex(
    ({ after }, index) =>
      index <= end - LONG_HAUL &&
      countFreeCells(after) > countFreeCells(now) &&
      countFreeCells(after) >= countFreeCells((strides[index + 1] as Stride).after),
  );
  if (freed >= 0)
    return { kind: 'free', cells: countFreeCells((strides[freed] as Stride).after), within: freed + 1 };

  const {
    move,
    wentHome: [card],
  } = strides[end] as Stride;
  const within = end + 1;
  if (card === undefined) return { kind: 'empty', column: move.from as Column, within };
  const isCovered = now.columns.some((column) => column.includes(card) && column.at(-1) !== card);
  return { kind: 'home', card, isCovered, within };
}

/** What the first move does for a later one, if anything. */
function serviceTo(rules: Rules, first: Stride, later: Stride): Reason | undefined {
  const { before, move, after } = first;
  const { card, to, count } = later.move;
  const uncovered = openCard(after, move.from);
  const onto = openCard(later.before, to);
  if (uncovered !== undefined && later.wentHome.includes(uncovered))
    return { kind: 'releases', card: uncovered };
  if (card === uncovered && later.move.from === move.from && isColumn(to))
    return onto === undefined
      ? { kind: 'uncovers-to-start', card }
      : { kind: 'uncovers-to-move', card, other: onto };
  if (uncovered !== undefined && onto === uncovered) return { kind: 'uncovers-for', card: onto, other: card };
  if (emptiesColumn(first) && to === move.from && onto === undefined) return { kind: 'empties-for', card };
  if (onto !== undefined && onto === openCard(after, move.to)) return { kind: 'holds', card };

  const limit = (position: Position): number =>
    carryLimits(rules, position)[onto === undefined ? 'intoEmpty' : 'ontoCard'];
  if (count > 1 && count > limit(before) && limit(after) > limit(before) && limit(before) > 0)
    return { kind: 'room', card, count };
  if (isCell(move.from) && isCell(to) && countFreeCells(later.before) === 1)
    return { kind: 'cell-for', card };
  const next = makeCard(rankOf(move.card) + 1, suitOf(move.card));
  return move.to === HOME && later.wentHome.includes(next) ? { kind: 'follows', card: next } : undefined;
}

function reasonOf(rules: Rules, strides: readonly Stride[], goal: Goal): Reason {
  const first = strides[0] as Stride;
  const { before, move, wentHome } = first;
  if (strides.length === 1) return { kind: 'wins' };
  const left = cardsIn(before, move.from).slice(0, -move.count);
  const uncovered = left.at(-1);
  if (uncovered !== undefined && wentHome.includes(uncovered)) return { kind: 'releases', card: uncovered };
  if (move.to === HOME && isSafeHome(rules, before, move.card)) return { kind: 'safe' };
  if (wentHome[1] !== undefined) return { kind: 'follows', card: wentHome[1] };

  const digsFor = (card: Card): Reason => ({
    kind: 'digs',
    card,
    count: left.length - 1 - left.indexOf(card),
  });
  if (goal.kind === 'home' && left.slice(0, -1).includes(goal.card)) return digsFor(goal.card);
  for (const later of strides.slice(1, HORIZON)) {
    const service = serviceTo(rules, first, later);
    if (service) return service;
  }
  // Cards that are only parked in cells are not what the digging is for.
  const wanted = strides
    .slice(1)
    .flatMap(({ before, move: { card, to }, wentHome }) => [
      ...(isColumn(to) ? [card, openCard(before, to)] : []),
      ...wentHome,
    ])
    .find((card) => card !== undefined && left.includes(card));
  if (wanted !== undefined && wanted !== uncovered) return digsFor(wanted);
  if (uncovered !== undefined) return { kind: 'uncovers', card: uncovered };
  return { kind: isCell(move.from) ? 'frees-cell' : 'empties' };
}

/** Plays a winning line as the hints will give it: a card that autoplay has taken is passed over. */
export function planOf(rules: Rules, { start, moves }: Line, autoplay: Autoplay): Plan {
  const strides: Stride[] = [];
  let game = newGame(rules, start);
  for (const { card, to } of moves) {
    const before = positionOf(game);
    if (isHome(before, card)) continue;
    const played = applyGesture(game, { kind: 'move', card, to }, autoplay);
    if (!played.ok) throw new Error(`A winning line has an illegal move: ${played.error.code}`);
    const turns = played.value.turns.slice(game.cursor);
    const wentHome = turns
      .flatMap(({ move, automatic }) => [move, ...automatic])
      .flatMap((move) => (move.to === HOME ? [move.card] : []));
    game = played.value;
    strides.push({ before, move: (turns[0] as Turn).move, after: positionOf(game), wentHome });
  }

  const { move } = strides[0] as Stride;
  const goal = goalOf(strides);
  return {
    goal,
    goalName: `${goal.kind} ${goal.kind === 'home' ? cardName(goal.card) : goal.kind === 'empty' ? goal.column : goal.cells}`,
    move,
    reason: reasonOf(rules, strides, goal),
    movesLeft: moveCount(game),
    line: { start, moves: playedMoves(game) },
  };
}
