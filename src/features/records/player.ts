// Who is playing, as their cookies tell it, and handing their games to the database.
import pTimeout from 'p-timeout';
import { isStandard, makeRules } from '../../engine/rules.ts';
import { LONGEST_COOKIE_SECONDS, NEWCOMER_COOKIE, PLAYER_COOKIE } from '../../platform/visit.ts';
import { dayOf, dealOfDay } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import { type Attempt, isWaiting, LONGEST_LINE, openAttempts, sealAttempts } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { beginsGame, isBareGiveUp, type Opening, type Report } from './game.ts';
import { usageOf } from './write-buffer.ts';
import { isPlayerCode, newPlayerCode, playerId } from './player-code.ts';
import type { RecordsVisit } from './records.ts';
import type { SaveResult, Receipt } from './store/save.ts';

export const ATTEMPTS_COOKIE = 'attempts';

export interface Player {
  /** The secret. Only `id`, its hash, goes to the database. */
  readonly code: string;
  readonly id: string;
  /** What was played here without JavaScript, the latest first. */
  readonly attempts: readonly Attempt[];
}

export const playerWithCode = (code: string): Player => ({ code, id: playerId(code), attempts: [] });

export const newPlayer = (): Player => playerWithCode(newPlayerCode());

/** The requests that were handed a newcomer's code, and so did not bring it. */
const welcomed = new WeakSet<Request>();

/** A newcomer's code becomes the browser's own. If it has one after all, what was played under the new one goes there. */
async function codeOf(visit: RecordsVisit): Promise<string | undefined> {
  const { cookies, records, request } = visit;
  const [own, fresh] = [PLAYER_COOKIE, NEWCOMER_COOKIE].map((name) =>
    [cookies.get(name) ?? ''].find(isPlayerCode),
  );
  if (!fresh || welcomed.has(request)) return own ?? fresh;
  let kept = fresh;
  if (own && own !== fresh) {
    await records.writeBuffer.settle(playerId(fresh), PATIENCE.board);
    const mayJoin = records.database.isWell && records.writeBuffer.waitingFor(playerId(fresh)).length === 0;
    const joined =
      mayJoin &&
      (await records.about(PATIENCE.page, 'joinRecord', playerId(own), playerId(fresh), visit.now()));
    if (!joined || !joined.ok) return own;
    if (joined.value) kept = own;
  }
  cookies.set(PLAYER_COOKIE, kept, LONGEST_COOKIE_SECONDS);
  cookies.delete(NEWCOMER_COOKIE);
  return kept;
}

/** Nothing for a stranger. */
export async function readPlayer(visit: RecordsVisit): Promise<Player | undefined> {
  const { cookies, records } = visit;
  const code = await codeOf(visit);
  if (!code) return undefined;
  const player = playerWithCode(code);
  const sealed = cookies.get(ATTEMPTS_COOKIE);
  return sealed
    ? { ...player, attempts: openAttempts(sealed, player.id, await records.signingKeys()) }
    : player;
}

/** Setting it again also makes the browser keep it for longer. */
export function rememberCode({ cookies, request }: RecordsVisit, { code }: Player): void {
  // Only a browser can have cookies that its request lacks.
  const mayHaveCode =
    !isPlayerCode(cookies.get(PLAYER_COOKIE) ?? '') && request.headers.has('sec-fetch-site');
  if (mayHaveCode) welcomed.add(request);
  cookies.set(mayHaveCode ? NEWCOMER_COOKIE : PLAYER_COOKIE, code, LONGEST_COOKIE_SECONDS);
}

export async function rememberAttempts(
  { cookies, records }: RecordsVisit,
  { id, attempts }: Player,
): Promise<void> {
  if (attempts.length === 0)
    return cookies.get(ATTEMPTS_COOKIE) ? cookies.delete(ATTEMPTS_COOKIE) : undefined;
  const [key] = await records.signingKeys();
  cookies.set(ATTEMPTS_COOKIE, sealAttempts(attempts, id, key), LONGEST_COOKIE_SECONDS);
}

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

export interface Handed {
  /** A new one, if their record was deleted and they have begun a game since. */
  readonly player: Player;
  /** Missing if the database did not answer. */
  readonly saveResults?: readonly SaveResult[];
}

/** Only the end of a game is worth a wait, and nothing is while the database is failing. */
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
  await writeBuffer.settle(player.id, patience);
  async function save(mayAdd: boolean): Promise<Receipt | undefined> {
    // These may go on from games that still wait.
    if (writeBuffer.isRationed(player.id)) return { saveResults: reports.map(() => 'rationed') };
    const saved =
      database.isWell &&
      (await database.ask(
        patience === PATIENCE.brief ? PATIENCE.page : patience,
        'saveReports',
        [{ ...delivery, mayAdd }],
        visit.now(),
      ));
    return saved && saved.ok ? saved.value[0] : undefined;
  }
  // A write that outlasts a brief wait still lands, so the ration is settled when it does.
  const saving = records.rations.takeIfNeeded('newPlayers', client, save, usageOf);
  const receipt = await (patience === PATIENCE.brief
    ? pTimeout(saving, { milliseconds: patience, message: false })
    : saving);
  const isRationed = usageOf(receipt) === 'refused';
  // Its browser keeps it too, but a cookie has little room.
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
 * Hands in the cookie's attempts that are `chosen`, and then `report`, whose saveResult comes last. The player that it
 * answers with has those attempts marked, and the cookie is left to the caller.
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

/** Another instance may still be gathering these moves. A line that the cookie had to cut is no position to save. */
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
