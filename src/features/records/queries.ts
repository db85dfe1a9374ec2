// What other pages ask the records. None of it fails: with the database down, each answers as if for a stranger.
import { playedTurns, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { type GameLink, movesCode, playPath } from '../../formats/game-link.ts';
import { playerCodeIn } from '../../platform/visit.ts';
import { wasCoached } from './advice.ts';
import { type Attempt, isWaiting, LONGEST_LINE } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { hasLine, isSameOpening, type Opening } from './game.ts';
import { openingIn, resumePath } from './game-paths.ts';
import { syncedPlayer } from './hand-in.ts';
import { type Player, readPlayer } from './player.ts';
import type { RecordsVisit } from './records.ts';
import {
  bestOf,
  type BestWin,
  cleanStreakAtStake,
  type Unfinished,
  NO_HISTORY,
  type RecordRemarks,
  remarksOf,
} from './remarks-view.ts';
import type { DealHistory } from './store/read.ts';

/** The attempt in which this browser made these moves. */
export const attemptAt = (
  attempts: readonly Attempt[],
  opening: Opening,
  moves: string,
): Attempt | undefined =>
  attempts.find(
    (attempt) => isSameOpening(attempt, opening) && hasLine(attempt, moves.slice(0, LONGEST_LINE)),
  );

/** What a browser without JavaScript knows of its unfinished games, for when the database cannot say. The latest first. */
const unfinishedIn = (player: Player | undefined): Attempt[] =>
  (player?.attempts ?? []).filter(
    (attempt, index, all) =>
      !attempt.isWon &&
      attempt.givenUpAt === null &&
      !all.slice(0, index).some((later) => isSameOpening(later, attempt)),
  );

/** Undefined while the database is out of reach. */
export async function dealHistoryOf(
  { records }: RecordsVisit,
  player: Player | undefined,
  opening: Opening,
  moves = '',
): Promise<DealHistory | undefined> {
  if (!records.database.isHealthy) return undefined;
  const read =
    player && (await records.askAbout(PATIENCE.board, 'readDealHistory', player.id, opening, moves));
  return read ? (read.ok ? read.value : undefined) : NO_HISTORY;
}

export async function remarksFor(
  visit: RecordsVisit,
  link: GameLink,
  player: Player | undefined,
): Promise<RecordRemarks> {
  const opening = openingIn(link);
  const won = isWon(positionOf(link.game));
  if (!opening) return { note: won ? { kind: 'pasted' } : undefined };

  const moves = movesCode(playedTurns(link.game));
  const history = await dealHistoryOf(visit, player, opening, moves);
  const attempt = moves === '' ? undefined : attemptAt(player?.attempts ?? [], opening, moves);
  const { writeBuffer } = visit.records;
  const remembered = unfinishedIn(player).find((each) => isSameOpening(each, opening));
  const unfinished = remembered && { ...remembered, isAhead: !moves.startsWith(remembered.moves) };
  if (player && attempt && isWaiting(attempt)) {
    // The cookie will drop it for a later game, so only the server can promise to keep it.
    const isKept = writeBuffer.holds(player.id, attempt);
    const kind = !isKept ? 'not-kept' : writeBuffer.isRationed(player.id) ? 'rationed' : 'not-recording';
    return { note: { kind }, unfinished };
  }
  if (!history) return { note: { kind: player || moves === '' ? 'not-recording' : 'not-yours' }, unfinished };
  const remarks = remarksOf({ ...opening, moves, isWon: won, isInCookie: Boolean(attempt) }, history);
  return won && attempt?.storage === 'repeat' ? { ...remarks, note: { kind: 'repeat' } } : remarks;
}

/** What a board says about the record. */
export const recordRemarks = async (visit: RecordsVisit, link: GameLink): Promise<RecordRemarks> =>
  remarksFor(visit, link, await syncedPlayer(visit, true));

/** Whether this browser's own cookie says that it made these moves. It needs no database. */
export async function isInOwnCookie(visit: RecordsVisit, link: GameLink): Promise<boolean> {
  const opening = openingIn(link);
  const player = await readPlayer(visit);
  return Boolean(opening && player && attemptAt(player.attempts, opening, movesCode(playedTurns(link.game))));
}

/** Whether the player made the moves up to this link's position, in any game of theirs. */
export async function isOwnLine(visit: RecordsVisit, link: GameLink): Promise<boolean> {
  const opening = openingIn(link);
  const history =
    opening &&
    (await dealHistoryOf(visit, await syncedPlayer(visit), opening, movesCode(playedTurns(link.game))));
  return history?.own !== undefined;
}

export async function isOwnWin(visit: RecordsVisit, link: GameLink): Promise<boolean> {
  const opening = openingIn(link);
  const moves = movesCode(link.game.turns);
  const history = opening && (await dealHistoryOf(visit, await readPlayer(visit), opening));
  return history?.wins.some((win) => win.moves === moves) ?? false;
}

/** The unfinished game that was played last. */
export async function latestGame(visit: RecordsVisit): Promise<Unfinished | undefined> {
  const { records } = visit;
  const player = await syncedPlayer(visit);
  const read =
    player &&
    records.database.isHealthy &&
    (await records.askAbout(PATIENCE.board, 'unfinishedGames', player.id, 1));
  return (read && read.ok ? read.value : unfinishedIn(player))[0];
}

/** Where whatever offers this deal leads: to the player's unfinished game of it, or else to the link itself. */
export async function offeredPath(visit: RecordsVisit, link: GameLink): Promise<string> {
  const { unfinished } = await remarksFor(visit, link, await syncedPlayer(visit));
  return unfinished?.isAhead ? resumePath(unfinished) : playPath(link);
}

/** The clean streak that advice on this game would end, or 0. */
export async function cleanStreakAtRisk(visit: RecordsVisit, link: GameLink): Promise<number> {
  const opening = openingIn(link);
  if (!opening || wasCoached(visit.cookies, opening) || isWon(positionOf(link.game))) return 0;
  const history = await dealHistoryOf(
    visit,
    await readPlayer(visit),
    opening,
    movesCode(playedTurns(link.game)),
  );
  return history ? cleanStreakAtStake(opening, history) : 0;
}

/** The player has a record, which cannot be read just now. */
export const isRecordDown = ({ records, cookies }: RecordsVisit): boolean =>
  !records.database.isHealthy && playerCodeIn(cookies) !== undefined;

/** One of `DEAL_MARKS` for each of the 32,000, or none for a player who has not tried these rules. */
export async function dealMarks(visit: RecordsVisit, { game, cells }: Rules): Promise<Uint8Array> {
  const { records } = visit;
  const player = records.database.isHealthy ? await readPlayer(visit) : undefined;
  const read = player && (await records.askAbout(PATIENCE.board, 'readTotals', player.id, { game, cells }));
  return (read?.ok && read.value[0]?.marks) || new Uint8Array();
}

/** Those of a few deals that the player has won in standard FreeCell. Unlike the marks, it knows any number. */
export async function wonAmong(visit: RecordsVisit, deals: readonly number[]): Promise<number[]> {
  const { records } = visit;
  const player = deals.length > 0 && records.database.isHealthy ? await readPlayer(visit) : undefined;
  const read = player && (await records.askAbout(PATIENCE.board, 'readDailyHistory', player.id, deals));
  return read?.ok ? read.value.best.map(({ deal }) => deal) : [];
}

export async function bestWinOf(visit: RecordsVisit, opening: Opening): Promise<BestWin | undefined> {
  return bestOf((await dealHistoryOf(visit, await readPlayer(visit), opening))?.wins ?? []);
}
