// What the record has to say on a board.
import { isKnownUnwinnable, MAX_DEAL } from '../../engine/deals.ts';
import { makeRules } from '../../engine/rules.ts';
import { isSurveyedLoss } from '../../survey/results.ts';
import type { Game, Help, Opening } from './game.ts';
import { replayPath } from './game-paths.ts';
import type { Standing } from './store/read.ts';
import { MARKS } from './totals.ts';

export type GameInHand = Pick<Game, 'deal' | 'game' | 'cells' | 'moves' | 'moveCount'>;

export type PlainNote =
  'not-recording' | 'not-kept' | 'rationed' | 'not-yours' | 'repeat' | 'pasted' | 'given-up' | 'deleted';

export type RecordNote =
  { readonly kind: PlainNote } | { readonly kind: 'recorded'; readonly help: Help; readonly day?: number };

export interface Streak {
  readonly present: number;
  readonly best: number;
}

export interface NextDeal {
  readonly deal: number;
  /** How many it goes past. */
  readonly skipped: { readonly won: number; readonly unwinnable: number };
}

export interface BestWin extends Pick<Game, 'moveCount' | 'help'> {
  readonly replayPath: string;
}

/** Of a deal's wins, the shortest first. */
export const bestOf = ([win]: readonly Game[]): BestWin | undefined =>
  win && { moveCount: win.moveCount, help: win.help, replayPath: replayPath(win) };

export interface RecordRemarks {
  readonly note?: RecordNote;
  /** Missing while the database is out of reach. */
  readonly streak?: Streak;
  /** The game in hand that a move from this opening position would give up, or on the same deal restart. */
  readonly inHand?: GameInHand;
  readonly playedMs?: number;
  /** This win adds nothing to the streak, since the deal was won before. */
  readonly wasWonBefore?: boolean;
  readonly next?: NextDeal;
  /** Before the first move only. */
  readonly best?: BestWin;
}

/** The first deal after this one that is neither won nor proved lost. */
export function nextDeal(
  { deal: after, game, cells }: Opening,
  { totals, wonAhead = [] }: Partial<Pick<Standing, 'totals' | 'wonAhead'>> = {},
): NextDeal | undefined {
  const rules = makeRules(game, cells);
  const skipped = { won: 0, unwinnable: 0 };
  const ahead = new Set(wonAhead);
  for (let deal = after + 1; deal > 0 && deal <= MAX_DEAL; deal++) {
    if (totals?.marks[deal] === MARKS.won || ahead.has(deal)) skipped.won++;
    else if (isKnownUnwinnable(deal, rules) || isSurveyedLoss(deal, rules)) skipped.unwinnable++;
    else return { deal, skipped };
  }
  return undefined;
}

export interface BoardState extends Opening {
  readonly moves: string;
  readonly isWon: boolean;
  readonly isDaily: boolean;
  /** A signed cookie says that these moves are the player's, though the database may not have them yet. */
  readonly isVouched: boolean;
}

function noteOf({ moves, isWon, isVouched }: BoardState, own: Game | undefined): RecordNote | undefined {
  if (!own) return moves === '' || (isVouched && !isWon) ? undefined : { kind: 'not-yours' };
  if (own.result === 'lost') return { kind: 'given-up' };
  return isWon && own.result === 'won'
    ? { kind: 'recorded', help: own.help, day: own.day ?? undefined }
    : undefined;
}

export const NO_STANDING: Standing = {
  totals: undefined,
  own: undefined,
  inHand: [],
  wins: [],
  wonAhead: [],
};

export function remarksOf(board: BoardState, standing: Standing): RecordRemarks {
  const { totals, own, wins } = standing;
  const inHand = standing.inHand.find(
    ({ day, deal }) => (day !== null) === board.isDaily && (deal !== board.deal || board.moves === ''),
  );
  const isRestart = inHand?.deal === board.deal;
  return {
    note: noteOf(board, own),
    streak: { present: totals?.streak ?? 0, best: totals?.bestStreak ?? 0 },
    inHand: board.moves === '' && !(isRestart && inHand.moves === '') ? inHand : undefined,
    playedMs: (own ?? (isRestart ? inHand : undefined))?.playedMs ?? undefined,
    wasWonBefore: own?.result === 'won' && wins.some(({ movedAt }) => movedAt < own.movedAt),
    next: board.isWon ? nextDeal(board, standing) : undefined,
    best: board.moves === '' ? bestOf(wins) : undefined,
  };
}
