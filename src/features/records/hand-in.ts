// Hands a player's reports to the database, with the attempts that wait in their cookie.
import pTimeout from 'p-timeout';
import { isStandard, makeRules } from '../../engine/rules.ts';
import { dayOf, dealOfDay } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import { type Attempt, isWaiting, LONGEST_LINE } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { beginsGame, isBareGiveUp, type Opening, type Report } from './game.ts';
import { newPlayer, type Player, readPlayer, rememberAttempts, rememberCode } from './player.ts';
import { usageOf } from './write-buffer.ts';
import type { RecordsVisit } from './records.ts';
import type { SaveResult, Receipt } from './store/save.ts';

/** A daily deal that was opened before midnight may be begun this long after it. */
const GRACE_MS = 3_600_000;

/** The first of these times on whose day this was the daily deal. */
const dailyDayOf = ({ deal, game, cells }: Opening, ...times: number[]): number | undefined =>
  isStandard(makeRules(game, cells)) ? times.map(dayOf).find((day) => dealOfDay(day) === deal) : undefined;

export function reportOf({ storage, ...attempt }: Attempt): Report {
  const { deal, game, cells, startedAt, movedAt, isWon } = attempt;
  const day = dailyDayOf(attempt, startedAt, startedAt - GRACE_MS, isWon ? movedAt : startedAt) ?? null;
  return {
    ...attempt,
    par: surveyedPar(deal, makeRules(game, cells)) ?? null,
    day,
    wasStored: storage !== 'new',
  };
}

interface Handed {
  /** A new one, if their record was deleted and they have begun a game since. */
  readonly player: Player;
  /** Missing if the database did not answer. */
  readonly saveResults?: readonly SaveResult[];
}

/** What the database does not take in time waits in the write buffer. While it is failing, it is not even asked. */
async function saveOrBuffer(
  visit: RecordsVisit,
  player: Player,
  reports: Report[],
  patience: number,
  since?: number,
): Promise<Handed> {
  const { records, client } = visit;
  const { database, writeBuffer } = records;
  const delivery = { player: player.id, reports, since };
  await writeBuffer.flushFor(player.id, patience);
  async function save(mayAdd: boolean): Promise<Receipt | undefined> {
    // These may go on from games that still wait.
    if (writeBuffer.isRationed(player.id)) return { saveResults: reports.map(() => 'rationed') };
    const saved =
      database.isHealthy &&
      (await database.ask(
        patience === PATIENCE.brief ? PATIENCE.page : patience,
        'saveReports',
        [{ ...delivery, mayAdd }],
        visit.now(),
      ));
    return saved && saved.ok ? saved.value[0] : undefined;
  }
  // A write that outlasts a brief wait still goes through, and only then is the ration charged or given back.
  const saving = records.rations.takeIfNeeded('newPlayers', client, save, usageOf);
  const receipt = await (patience === PATIENCE.brief
    ? pTimeout(saving, { milliseconds: patience, message: false })
    : saving);
  const isRationed = usageOf(receipt) === 'refused';
  // The browser keeps it too, but its cookie has room for only a few games.
  if (!receipt || isRationed) writeBuffer.add({ ...delivery, client, isRationed });
  if (!receipt) return { player };

  const { saveResults, deletedAt } = receipt;
  if (
    deletedAt === undefined ||
    !reports.some((report) => beginsGame(report) && report.startedAt >= deletedAt)
  )
    return { player, saveResults };
  const successor = await saveOrBuffer(
    visit,
    { ...newPlayer(), attempts: player.attempts },
    reports,
    patience,
    deletedAt,
  );
  rememberCode(visit, successor.player);
  return successor;
}

/**
 * Saves the cookie's attempts that are `chosen`, and then `report`, whose result comes last in `saveResults`.
 * In the player that it answers with, those attempts are marked as saved. The caller writes the cookie.
 */
export async function handIn(
  visit: RecordsVisit,
  player: Player,
  {
    chosen = isWaiting,
    report,
    patience,
  }: { chosen?: (attempt: Attempt) => boolean; report?: Report; patience?: number },
): Promise<Handed> {
  const attempts = player.attempts.filter(chosen).toSorted((one, other) => one.startedAt - other.startedAt);
  const reports = [...attempts.map(reportOf), ...(report ? [report] : [])];
  if (reports.length === 0) return { player, saveResults: [] };
  const wait =
    patience ??
    (reports.some(({ isWon, givenUpAt }) => isWon || givenUpAt !== null) ? PATIENCE.board : PATIENCE.brief);
  const { player: owner, saveResults } = await saveOrBuffer(visit, player, reports, wait);
  if (!saveResults) return { player };

  const marked = player.attempts.flatMap((attempt): Attempt[] => {
    const saveResult = saveResults[attempts.indexOf(attempt)] ?? 'rationed';
    if (saveResult === 'rationed') return [attempt];
    return saveResult === 'saved' || saveResult === 'repeat'
      ? [saveResult === attempt.storage ? attempt : { ...attempt, storage: saveResult }]
      : [];
  });
  const isSame =
    marked.length === player.attempts.length && marked.every((each) => player.attempts.includes(each));
  return { player: isSame && owner.id === player.id ? player : { ...owner, attempts: marked }, saveResults };
}

/** Another instance may still have these moves in its buffer. A line that the cookie had to cut is no position to save. */
const mayBeBuffered = (attempt: Attempt): boolean =>
  isWaiting(attempt) || (!attempt.isWon && !isBareGiveUp(attempt) && attempt.moves.length < LONGEST_LINE);

export type Unsaved = Opening & { readonly won: boolean };

/** The games whose latest moves wait in the player's cookie, or in this instance's memory. */
export function unsavedGames({ records }: RecordsVisit, player: Player | undefined): Unsaved[] {
  if (!player) return [];
  const waiting = [...records.writeBuffer.waitingFor(player.id), ...player.attempts.filter(isWaiting)];
  const latest = new Map(waiting.toSorted((a, b) => a.steps - b.steps).map((each) => [each.id, each]));
  return [...latest.values()].map(({ deal, game, cells, isWon }) => ({ deal, game, cells, won: isWon }));
}

/** For pages that read the database: the player, once it has all that their cookie knows. */
export async function syncedPlayer(visit: RecordsVisit, isBoard = false): Promise<Player | undefined> {
  const before = await readPlayer(visit);
  if (!before) return undefined;
  const { player } = await handIn(
    visit,
    before,
    isBoard ? {} : { chosen: mayBeBuffered, patience: PATIENCE.board },
  );
  if (player !== before) await rememberAttempts(visit, player);
  return player;
}
