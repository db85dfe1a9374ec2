// What a winning line is about: its next goal, and what its first move is for. Both are read off a replay.
import { isSafeHome } from '../../engine/autoplay.ts';
import { type Card, cardName, makeCard, rankOf, suitOf } from '../../engine/cards.ts';
import { carryLimits, countFreeCells } from '../../engine/carry.ts';
import {
  type Game,
  moveCount,
  newGame,
  playedMoves,
  positionOf,
  type Turn,
  movementsOf,
} from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { HOME, isCell, isColumn } from '../../engine/piles.ts';
import { cardsIn, isHome, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Line } from '../../solver/follow-line.ts';
import { applyGesture, type Autoplay } from '../board/shared.ts';
import { emptiesColumn, type Goal, goalsAlong, openCard, type HintedMove } from './goals.ts';

export type Reason = {
  /** It serves no move of the present goal, but one after that. */
  readonly isForLater?: boolean;
} & (
  | { readonly kind: 'safe' | 'empties' | 'frees-cell' | 'wins' }
  | { readonly kind: 'clears'; readonly count: number }
  | { readonly kind: 'uncovers' | 'releases' | 'follows' | 'holds'; readonly card: Card }
  | { readonly kind: 'uncovers-to-start' | 'empties-for' | 'cell-for'; readonly card: Card }
  | { readonly kind: 'uncovers-for' | 'uncovers-to-move'; readonly card: Card; readonly other: Card }
  | { readonly kind: 'digs' | 'room'; readonly card: Card; readonly count: number }
);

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

/** A learner cannot see a reason that lies further ahead. */
const HORIZON = 8;

/** What the first move does for a later one, if anything. */
function serviceTo(rules: Rules, first: HintedMove, later: HintedMove): Reason | undefined {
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

function reasonOf(rules: Rules, hinted: readonly HintedMove[], goal: Goal): Reason {
  const first = hinted[0] as HintedMove;
  const { before, move, wentHome } = first;
  if (hinted.length === 1) return { kind: 'wins' };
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
  if ('card' in goal && left.slice(0, -1).includes(goal.card)) return digsFor(goal.card);
  if (goal.kind === 'empty' && goal.column === move.from && left.length > 0)
    return { kind: 'clears', count: left.length };

  // Cards that are only parked in cells are not what the digging is for.
  const diggingFor = (later: readonly HintedMove[]): Reason | undefined => {
    const wanted = later
      .flatMap(({ before: then, move: { card, to }, wentHome: gone }) => [
        ...(isColumn(to) ? [card, openCard(then, to)] : []),
        ...gone,
      ])
      .find((card) => card !== undefined && left.includes(card));
    return wanted === undefined || wanted === uncovered ? undefined : digsFor(wanted);
  };
  const serving = (later: readonly HintedMove[]): Reason | undefined =>
    later
      .slice(0, HORIZON - 1)
      .map((each) => serviceTo(rules, first, each))
      .find(Boolean) ?? diggingFor(later);
  const towardsGoal = hinted.slice(1, goal.within);
  const forGoal = serving(towardsGoal);
  if (forGoal) return forGoal;
  // Parking a card, to get at the one under it, serves the goal if that one moves before it is met.
  if (uncovered !== undefined && towardsGoal.some((each) => each.move.from === move.from))
    return { kind: 'uncovers', card: uncovered };
  if (isCell(move.from) && towardsGoal.some((each) => isCell(each.move.to) || each.move.count > 1))
    return { kind: 'frees-cell' };
  const forLater = serving(hinted.slice(1));
  if (forLater) return { ...forLater, isForLater: goal.within > 1 };
  if (uncovered !== undefined) return { kind: 'uncovers', card: uncovered };
  return { kind: isCell(move.from) ? 'frees-cell' : 'empties' };
}

function hintedMoveOf(before: Position, turns: readonly Turn[]): HintedMove {
  const movements = movementsOf(turns);
  const wentHome = movements.flatMap((move) => (move.to === HOME ? [move.card] : []));
  return { before, move: (turns[0] as Turn).move, after: (turns.at(-1) as Turn).after, wentHome };
}

/** The goal and the reason of each turn of a game that ends in a win. */
export function plansAlong({ rules, start, turns }: Game): Pick<Plan, 'goal' | 'reason'>[] {
  const hinted = turns.map((turn, index) => hintedMoveOf(turns[index - 1]?.after ?? start, [turn]));
  return goalsAlong(hinted).map((goal, index) => ({
    goal,
    reason: reasonOf(rules, hinted.slice(index), goal),
  }));
}

/** Plays a winning line as the hints will give it: a card that autoplay has taken is passed over. */
export function planOf(rules: Rules, { start, moves }: Line, autoplay: Autoplay): Plan {
  const hinted: HintedMove[] = [];
  let game = newGame(rules, start);
  for (const { card, to } of moves) {
    const before = positionOf(game);
    if (isHome(before, card)) continue;
    const played = applyGesture(game, { kind: 'move', card, to }, autoplay);
    if (!played.ok) throw new Error(`A winning line has an illegal move: ${played.error.code}`);
    hinted.push(hintedMoveOf(before, played.value.turns.slice(game.cursor)));
    game = played.value;
  }

  const { move } = hinted[0] as HintedMove;
  const goal = goalsAlong(hinted)[0] as Goal;
  return {
    goal,
    goalName: `${goal.kind} ${'card' in goal ? cardName(goal.card) : goal.kind === 'empty' ? goal.column : goal.cells}`,
    move,
    reason: reasonOf(rules, hinted, goal),
    movesLeft: moveCount(game),
    line: { start, moves: playedMoves(game) },
  };
}
