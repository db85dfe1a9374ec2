// Who is playing, as their cookies tell it, and handing their games to the database.
import { isStandard, makeRules } from '../../engine/rules.ts';
import { LONGEST_COOKIE_SECONDS, PLAYER_COOKIE } from '../../platform/visit.ts';
import { dayOf, dealOfDay } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import { type Attempt, isWaiting, LONGEST_LINE, openAttempts, sealAttempts } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import type { Opening, Report } from './game.ts';
import { usageOf } from './gatherer.ts';
import { isPlayerCode, newPlayerCode, playerId } from './player-code.ts';
import type { RecordsVisit } from './records.ts';
import { beginsGame, type Fate, type Receipt } from './store/save.ts';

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

/** Nothing for a stranger. */
export async function readPlayer({ cookies, records }: RecordsVisit): Promise<Player | undefined> {
  const code = cookies.get(PLAYER_COOKIE) ?? '';
  if (!isPlayerCode(code)) return undefined;
  const player = playerWithCode(code);
  const sealed = cookies.get(ATTEMPTS_COOKIE);
  return sealed
    ? { ...player, attempts: openAttempts(sealed, player.id, await records.signingKeys()) }
    : player;
}

/** Setting it again also makes the browser keep it for longer. */
export function rememberCode({ cookies }: RecordsVisit, { code }: Player): void {
  cookies.set(PLAYER_COOKIE, code, LONGEST_COOKIE_SECONDS);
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

/** The first of these times on whose day this was the daily deal. */
export const dailyDayOf = ({ deal, game, cells }: Opening, ...times: number[]): number | undefined =>
  isStandard(makeRules(game, cells)) ? times.map(dayOf).find((day) => dealOfDay(day) === deal) : undefined;

export function reportOf({ storage, ...attempt }: Attempt): Report {
  const { deal, game, cells, startedAt, movedAt, isWon } = attempt;
  const day = dailyDayOf(attempt, startedAt, isWon ? movedAt : startedAt) ?? null;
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
  readonly fates?: readonly Fate[];
}

/** Only a win is worth a wait, and nothing is while the database is failing. */
async function deliver(
  visit: RecordsVisit,
  player: Player,
  reports: Report[],
  patience: number,
  since?: number,
): Promise<Handed> {
  const { records, client } = visit;
  const { database, gatherer } = records;
  const delivery = { player: player.id, reports, since };
  await gatherer.settle(player.id, patience);
  async function save(mayAdd: boolean): Promise<Receipt | undefined> {
    // These may go on from games that still wait.
    if (gatherer.isRationed(player.id)) return { fates: reports.map(() => 'rationed') };
    const saved =
      database.isWell &&
      (await database.ask(patience, 'saveReports', [{ ...delivery, mayAdd }], visit.now()));
    return saved && saved.ok ? saved.value[0] : undefined;
  }
  const receipt = await records.rations.takeIfNeeded('newPlayers', client, save, usageOf);
  const isRationed = usageOf(receipt) === 'refused';
  // Its browser keeps it too, but a cookie has little room.
  if (!receipt || isRationed) gatherer.add({ ...delivery, client, isRationed });
  if (!receipt) return { player };

  const { fates, deletedAt } = receipt;
  if (
    deletedAt === undefined ||
    !reports.some((report) => beginsGame(report) && report.startedAt >= deletedAt)
  )
    return { player, fates };
  const successor = await deliver(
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
 * Hands in the cookie's attempts that are `chosen`, and then `report`, whose fate comes last. The player that it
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
  if (reports.length === 0) return { player, fates: [] };
  const wait = patience ?? (reports.some(({ isWon }) => isWon) ? PATIENCE.board : PATIENCE.brief);
  const { player: owner, fates } = await deliver(visit, player, reports, wait);
  if (!fates) return { player };

  const marked = player.attempts.flatMap((attempt): Attempt[] => {
    const fate = fates[attempts.indexOf(attempt)] ?? 'rationed';
    if (fate === 'rationed') return [attempt];
    return fate === 'saved' || fate === 'repeat'
      ? [fate === attempt.storage ? attempt : { ...attempt, storage: fate }]
      : [];
  });
  const isSame =
    marked.length === player.attempts.length && marked.every((each) => player.attempts.includes(each));
  return { player: isSame && owner.id === player.id ? player : { ...owner, attempts: marked }, fates };
}

/** Another instance may still be gathering these moves. A line that the cookie had to cut is no position to save. */
const mayBeGathered = (attempt: Attempt): boolean =>
  isWaiting(attempt) || (!attempt.isWon && attempt.moves.length < LONGEST_LINE);

/** For pages that read the database: the player, once it has all that their cookie knows. */
export async function syncedPlayer(visit: RecordsVisit, isBoard = false): Promise<Player | undefined> {
  const before = await readPlayer(visit);
  if (!before) return undefined;
  const { player } = await handIn(
    visit,
    before,
    isBoard ? {} : { chosen: mayBeGathered, patience: PATIENCE.board },
  );
  if (player !== before) await rememberAttempts(visit, player);
  return player;
}
