// What the record has to say on a board.
import { isKnownUnwinnable } from '../../engine/deals.ts';
import { makeRules } from '../../engine/rules.ts';
import type { RecordedGame, Help, Opening } from './game.ts';
import { replayPath } from './game-paths.ts';
import { nextDeal, nextInOrder } from './next-game-view.ts';
import { type Stake, stakeOf } from './stake.ts';
import type { DealHistory } from './store/read.ts';
import type { Totals } from './totals.ts';

export type Unfinished = Pick<
  RecordedGame,
  'id' | 'deal' | 'game' | 'cells' | 'moves' | 'moveCount' | 'movedAt' | 'playedMs'
> & {
  readonly stake?: Stake | undefined;
};

const unfinishedOf = (whole: RecordedGame, totals: Totals | undefined): Unfinished => {
  const { id, deal, game, cells, moves, moveCount, movedAt, playedMs } = whole;
  return { id, deal, game, cells, moves, moveCount, movedAt, playedMs, stake: stakeOf(whole, totals) };
};

export type PlainNote =
  | 'no-cookies'
  | 'not-recording'
  | 'not-kept'
  | 'rationed'
  | 'not-yours'
  | 'repeat'
  | 'pasted'
  | 'given-up'
  | 'deleted';

export type RecordNote =
  { readonly kind: PlainNote } | { readonly kind: 'recorded'; readonly help: Help; readonly day?: number };

export interface Streak {
  readonly current: number;
  readonly best: number;
  readonly waiting: number;
  readonly clean: number;
}

export interface BestWin extends Pick<RecordedGame, 'moveCount' | 'help'> {
  readonly replayPath: string;
}

/** Of a deal's wins, the best first. */
export const bestOf = ([win]: readonly RecordedGame[]): BestWin | undefined =>
  win && { moveCount: win.moveCount, help: win.help, replayPath: replayPath(win) };

export interface RecordRemarks {
  readonly note?: RecordNote;
  /** Missing while the database is out of reach. */
  readonly streak?: Streak;
  /** The player's game of this deal. `isAhead`: it stands somewhere else than this board does. */
  readonly unfinished?: (Unfinished & { readonly isAhead: boolean }) | undefined;
  /** The game on which wins wait. */
  readonly blocking?: Unfinished | undefined;
  readonly playedMs?: number;
  /** This win adds nothing to the streak, since the deal was won before. */
  readonly wasWonBefore?: boolean;
  readonly next?: number | undefined;
  /** `next` goes on from where a player who goes through the deals in order has come. */
  readonly isInOrder?: boolean;
  /** No win of theirs without help was faster, and there have been others. */
  readonly isBestTime?: boolean;
  /** The game was begun as a day's deal. */
  readonly isDaily?: boolean;
  /** Before the first move only. */
  readonly best?: BestWin;
}

export interface BoardState extends Opening {
  readonly moves: string;
  readonly isWon: boolean;
  /** A signed cookie says that these moves are the player's, though the database may not have them yet. */
  readonly isInCookie: boolean;
}

function noteOf(
  { moves, isWon, isInCookie }: BoardState,
  own: RecordedGame | undefined,
): RecordNote | undefined {
  if (!own) return moves === '' || (isInCookie && !isWon) ? undefined : { kind: 'not-yours' };
  if (own.result === 'lost') return { kind: 'given-up' };
  return isWon && own.result === 'won'
    ? { kind: 'recorded', help: own.help, day: own.day ?? undefined }
    : undefined;
}

/** The clean streak that help with this deal would end, or 0. */
export function cleanStreakAtStake(opening: Opening, { totals, unfinished, wins, own }: DealHistory): number {
  const isPassedOver =
    wins.length > 0 || isKnownUnwinnable(opening.deal, makeRules(opening.game, opening.cells));
  const isClean = unfinished
    ? unfinished.help === 'none' && unfinished.placedAt > (totals?.streakSince ?? -1)
    : !own;
  return isClean && !isPassedOver ? (totals?.cleanStreak ?? 0) : 0;
}

export const NO_HISTORY: DealHistory = {
  totals: undefined,
  own: undefined,
  unfinished: undefined,
  blocking: undefined,
  wins: [],
  wonAhead: [],
};

export function remarksOf(board: BoardState, history: DealHistory): RecordRemarks {
  const { totals, own, wins, unfinished, blocking } = history;
  const { streak: current = 0, bestStreak: best = 0, waiting = 0, cleanStreak: clean = 0 } = totals ?? {};
  const inOrder = history.latestDeals && nextInOrder(history.latestDeals, totals ? [totals] : []);
  const seconds = own?.result === 'won' && own.help !== 'coach' ? Math.floor((own.playedMs ?? 0) / 1000) : 0;
  return {
    // A given-up game's line goes on in the game that is unfinished now.
    note: own?.result === 'lost' && unfinished ? undefined : noteOf(board, own),
    streak: { current, best, waiting, clean },
    unfinished: unfinished && {
      ...unfinishedOf(unfinished, totals),
      isAhead: unfinished.moves !== '' && unfinished.moves !== board.moves,
    },
    blocking: blocking && unfinishedOf(blocking, totals),
    playedMs: (own ?? (board.moves === '' ? unfinished : undefined))?.playedMs ?? undefined,
    wasWonBefore: own?.result === 'won' && own.dealWonAt !== null,
    next: board.isWon ? (inOrder?.deal ?? nextDeal(board, history)) : undefined,
    isInOrder: inOrder !== undefined,
    isBestTime: totals && totals.bestMs === 1000 * seconds && totals.won - totals.wonWithCoach > 1,
    isDaily: typeof (own ?? unfinished)?.day === 'number',
    best: board.moves === '' ? bestOf(wins) : undefined,
  };
}
