// The moves that can be made from a spot, and those that were made.
import { isRed } from '../../engine/cards.ts';
import { type Game, positionOf, type Turn, moveCountAt } from '../../engine/game.ts';
import { type LegalMove, moveName } from '../../engine/moves.ts';
import { movesCode } from '../../formats/game-link.ts';
import type { Verdict } from '../../solver/search-result.ts';
import { cardSign } from '../../ui/deck/indices.ts';
import { sayMove } from '../board/shared.ts';
import type { Analysis } from './analysis-view.ts';
import { distinctMoves, moveKey, type Option, verdictAt } from './findings.ts';
import { spotValue } from './spot.ts';

const ORDER: Readonly<Record<Verdict, number>> = { winnable: 0, unknown: 1, unwinnable: 2 };

const byMerit = (one: Option, other: Option): number =>
  ORDER[one.verdict] - ORDER[other.verdict] || (one.win?.length ?? 0) - (other.win?.length ?? 0);

interface OptionView {
  readonly move: LegalMove;
  readonly name: string;
  readonly verdict: Verdict | undefined;
  readonly outcome: string | undefined;
  readonly isPlayed: boolean;
}

export function optionsView(
  t: Messages,
  { spot, study }: Analysis,
): { tally: string; options: OptionView[] } {
  const { analysis } = t;
  const position = positionOf(spot.side);
  const { turns, cursor } = spot.link.game;
  const next = spot.side.cursor === 0 ? turns[cursor] : undefined;
  const played = next && moveKey(position, next.move);
  const listed: readonly (Pick<Option, 'move'> & Partial<Option>)[] =
    study?.position.options.toSorted(byMerit) ??
    distinctMoves(spot.side.rules, position).map((move) => ({ move }));
  const count = (verdict: Verdict): number => listed.filter((option) => option.verdict === verdict).length;
  const isOpen = study?.position.next !== undefined;
  return {
    tally: study ? analysis.tally(listed.length, count('winnable'), count('unwinnable')) : analysis.tryOne,
    options: listed.map(({ move, verdict, win }) => ({
      move,
      name: moveName(move),
      verdict,
      outcome: win
        ? analysis.winsIn(win.length)
        : verdict && analysis.outcomes[verdict === 'unknown' && isOpen ? 'undecided' : verdict],
      isPlayed: moveKey(position, move) === played,
    })),
  };
}

/** A longer list shows the page of it that the board is on. */
const MOST_LISTED = 150;

function listedTurn(t: Messages, game: Game, index: number, counted: number) {
  const { move, moveCount } = game.turns[index] as Turn;
  const number = moveCount > moveCountAt(game, index) ? `${counted + moveCount}` : '';
  return {
    number,
    card: cardSign(move.card),
    isRed: isRed(move.card),
    to: move.to,
    label: `${number && `${number}. `}${sayMove(t, move)}`,
  };
}

export interface MoveListView {
  readonly turns: readonly (ReturnType<typeof listedTurn> & {
    readonly go: string;
    readonly known: Verdict | undefined;
    readonly isCurrent: boolean;
  })[];
  /** Where the pages before and after this one are. */
  readonly earlier: string | false;
  readonly later: string | false;
}

export function moveListView(t: Messages, { spot, study }: Analysis, isSideLine: boolean): MoveListView {
  const { game } = spot.link;
  const line = isSideLine ? spot.side : game;
  // Each button of a side line holds the whole line.
  const most = isSideLine ? 12 : MOST_LISTED;
  const first = Math.floor(Math.max(0, line.cursor - 1) / most) * most;
  const end = Math.min(first + most, line.turns.length);
  const code = movesCode(spot.side.turns);
  const go = (cursor: number): string =>
    isSideLine ? spotValue(game.cursor, code, cursor) : spotValue(cursor);
  const turns = line.turns.slice(first, end).map((_, offset) => {
    const cursor = first + offset + 1;
    const turn = listedTurn(t, line, cursor - 1, isSideLine ? moveCountAt(game, game.cursor) : 0);
    const known = study && !isSideLine ? verdictAt(study.game, cursor) : undefined;
    return {
      ...turn,
      label: known ? `${turn.label} ${t.analysis.verdicts[known]}` : turn.label,
      go: go(cursor),
      known,
      isCurrent: cursor === line.cursor,
    };
  });
  return { turns, earlier: first > 0 && go(first), later: end < line.turns.length && go(end + 1) };
}
