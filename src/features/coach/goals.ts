// Cuts a winning line into goals. The cuts are found from the end backwards, so they stay where they are as the line is
// followed, and a goal stands until it is met.
import type { Card } from '../../engine/cards.ts';
import { countEmptyColumns, countFreeCells } from '../../engine/carry.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { type Column, isCell, isColumn, type Pile } from '../../engine/piles.ts';
import { cardsIn, isHome, pileOf, type Position } from '../../engine/position.ts';

/** One move of the line, with the cards that go home after it. */
export interface HintedMove {
  readonly before: Position;
  readonly move: LegalMove;
  readonly after: Position;
  /** In the order in which they went, the moved card too. */
  readonly wentHome: readonly Card[];
}

type Aim =
  | { readonly kind: 'home'; readonly card: Card; readonly isCovered?: boolean }
  | { readonly kind: 'uncover'; readonly card: Card }
  | { readonly kind: 'empty'; readonly column: Column }
  | { readonly kind: 'free'; readonly cells: number };

/** It comes true with the last of `within` hinted moves. */
export type Goal = Aim & { readonly within: number };

/** In moves. A goal beyond `FAR` gets a nearer one before it, and none lies beyond `FURTHEST`. */
const [FAR, FURTHEST] = [8, 10];

export const openCard = (position: Position, pile: Pile): Card | undefined =>
  isColumn(pile) ? cardsIn(position, pile).at(-1) : undefined;

export const emptiesColumn = ({ move, after }: HintedMove): boolean =>
  isColumn(move.from) && cardsIn(after, move.from).length === 0;

const isMilestone = (each: HintedMove): boolean =>
  each.wentHome.length > 0 ||
  (emptiesColumn(each) && countEmptyColumns(each.after) > countEmptyColumns(each.before));

/** What a move achieves by itself. Every move achieves something. */
function aimOf({ move, after, wentHome: [card] }: HintedMove): Aim {
  if (card !== undefined) return { kind: 'home', card };
  if (!isColumn(move.from)) return { kind: 'free', cells: countFreeCells(after) };
  const uncovered = openCard(after, move.from);
  return uncovered === undefined
    ? { kind: 'empty', column: move.from }
    : { kind: 'uncover', card: uncovered };
}

const isOpen = (position: Position, card: Card): boolean =>
  cardsIn(position, pileOf(position, card)).at(-1) === card;

function isMet(aim: Aim, position: Position): boolean {
  if (aim.kind === 'free') return countFreeCells(position) >= aim.cells;
  if (aim.kind === 'empty') return cardsIn(position, aim.column).length === 0;
  return isHome(position, aim.card) || (aim.kind === 'uncover' && isOpen(position, aim.card));
}

/** For each move of the line, the goal that it works towards. */
export function goalsAlong(hinted: readonly HintedMove[]): Goal[] {
  const goals: Goal[] = [];
  for (let end = hinted.length - 1; end >= 0;) {
    const aim = aimOf(hinted[end] as HintedMove);
    const endsEarlierGoal = (index: number): boolean => {
      const [each, distance] = [hinted[index] as HintedMove, end - index];
      return (
        isMilestone(each) || isMet(aim, each.before) || distance >= (isCell(each.move.from) ? FAR : FURTHEST)
      );
    };
    let index = end;
    do {
      const isCovered = aim.kind === 'home' && !isOpen((hinted[index] as HintedMove).before, aim.card);
      goals[index] = { ...aim, ...(aim.kind === 'home' && { isCovered }), within: end - index + 1 };
    } while (--index >= 0 && !endsEarlierGoal(index));
    end = index;
  }
  return goals;
}
