import { LOAD_BYTES, readForm, statusOfFormError } from '../../platform/form.ts';
import { NEWCOMER_COOKIE, PLAYER_COOKIE, type Visit } from '../../platform/visit.ts';
import { dayOf, dailyStreakOf } from '../../survey/days.ts';
import { challengesOf, type OwnChallenge } from '../challenges/index.ts';
import type { LoadProblem } from '../exports/index.ts';
import { handInPuzzles, puzzleProgress, PUZZLES_COOKIE, type Trend, trendOf } from '../practice/index.ts';
import {
  ATTEMPTS_COOKIE,
  COACHED_COOKIE,
  type CodeError,
  type GameKey,
  HINT_COOKIE,
  type Opening,
  parsePlayerCode,
  PATIENCE,
  type Player,
  type PlayerRecord,
  playerWithCode,
  readPlayer,
  type RecordsVisit,
  rememberAttempts,
  rememberCode,
  syncedPlayer,
  unsavedGames,
} from '../records/index.ts';

const STATUSES = {
  ...{ code: 422, file: 422, 'no-action': 422, 'no-file': 422, 'too-large': 413 },
  ...{ 'too-often': 429, rationed: 429, 'not-done': 503, 'cut-short': 503, busy: 503 },
};

export type RecordProblem =
  | LoadProblem
  | { readonly kind: 'code'; readonly error: CodeError | { readonly code: 'code-unknown' } }
  | { readonly kind: 'no-action' };

export interface RecordReply {
  readonly status: number;
  readonly code?: string;
  /** Missing while the database is out of reach. */
  readonly record?: PlayerRecord;
  /** On the first page only. */
  readonly challenges: readonly OwnChallenge[];
  readonly puzzlesSolved: number;
  readonly winsAtPar: readonly (Opening & { readonly moveCount: number })[];
  readonly trend: Trend | undefined;
  /** When the page was drawn. "Give up all" spares what has moved since. */
  readonly now: number;
  /** Days in a row on which the daily deal was won. */
  readonly dailyStreak: number;
  /** The page does not begin with the latest game. */
  readonly isOlder: boolean;
  readonly hasUnsaved: boolean;
  /** The largest export that can be loaded. */
  readonly megabytes: number;
  readonly problem?: RecordProblem;
  /** A code that was refused, to go back in its box. */
  readonly typed?: string;
}

export type RecordOutcome = RecordReply | { readonly done: 'deleted' | 'joined' | 'given-up' };

const NO_RECORD: PlayerRecord = {
  exists: false,
  totals: [],
  recent: [],
  blocking: [],
  unfinished: [],
  daysWon: [],
  latestDeals: { newDeals: [], wonAhead: [] },
};

async function deleteRecord(visit: RecordsVisit, player?: Player): Promise<RecordProblem | undefined> {
  const { records } = visit;
  const { isSqlite } = records.database;
  if (player && !(await records.askAbout(PATIENCE.bulk, 'deletePlayer', player.id, visit.now(), isSqlite)).ok)
    return { kind: 'not-done' };
  for (const name of [
    PLAYER_COOKIE,
    NEWCOMER_COOKIE,
    ATTEMPTS_COOKIE,
    COACHED_COOKIE,
    HINT_COOKIE,
    PUZZLES_COOKIE,
  ])
    visit.cookies.delete(name);
  return undefined;
}

/** This device's own games go along into the record that the code opens. */
async function joinRecord(
  visit: RecordsVisit,
  typed: string,
  own?: Player,
): Promise<RecordProblem | undefined> {
  const code = parsePlayerCode(typed);
  if (!code.ok) return { kind: 'code', error: code.error };
  const player = playerWithCode(code.value);
  if (own) await visit.records.writeBuffer.flushFor(own.id, PATIENCE.page);
  const joined = await visit.records.askAbout(PATIENCE.bulk, 'joinRecord', player.id, own?.id, visit.now());
  if (!joined.ok) return { kind: 'not-done' };
  if (!joined.value) return { kind: 'code', error: { code: 'code-unknown' } };
  rememberCode(visit, player);
  await rememberAttempts(visit, { ...player, attempts: own?.attempts ?? [] });
  return undefined;
}

function keyIn({ searchParams }: URL): GameKey | undefined {
  const [, time, id = ''] = /^(\d{1,15})\.([!-~]*)$/.exec(searchParams.get('before') ?? '') ?? [];
  return time ? { startedAt: Number(time), id } : undefined;
}

const statusOf = (problem: RecordProblem): number =>
  problem.kind === 'form' ? statusOfFormError(problem.error) : STATUSES[problem.kind];

export async function showRecord(
  visit: RecordsVisit,
  { problem, typed, before }: Pick<RecordReply, 'problem' | 'typed'> & { before?: GameKey },
): Promise<RecordReply> {
  const player = await readPlayer(visit);
  const read = player && (await visit.records.askAbout(PATIENCE.page, 'readRecord', player.id, before));
  const stored = read ? (read.ok ? read.value : undefined) : NO_RECORD;
  const entered = stored?.exists && !before ? await challengesOf(visit) : undefined;
  const record = entered?.ok === false ? undefined : stored;
  const atPar =
    player && record?.exists && (await visit.records.askAbout(PATIENCE.page, 'readWinsAtPar', player.id));
  return {
    winsAtPar: atPar && atPar.ok ? atPar.value : [],
    ...{ record, problem, typed, now: visit.now() },
    trend: record?.exists && !before ? await trendOf(visit) : undefined,
    puzzlesSolved: record?.exists ? (await puzzleProgress(visit)).solved.length : 0,
    challenges: entered?.ok ? entered.value : [],
    status: problem ? statusOf(problem) : record ? 200 : 503,
    dailyStreak: dailyStreakOf(record?.daysWon ?? [], dayOf(visit.now())).current,
    code: record?.exists === false ? undefined : player?.code,
    megabytes: LOAD_BYTES / 2 ** 20,
    isOlder: before !== undefined,
    hasUnsaved: unsavedGames(visit, player).length > 0,
  };
}

export async function handleRecord(
  visit: RecordsVisit & Pick<Visit, 'request' | 'url'>,
): Promise<RecordOutcome> {
  await handInPuzzles(visit);
  const player = await syncedPlayer(visit);
  const show = (problem: RecordProblem, typed?: string): Promise<RecordReply> =>
    showRecord(visit, { problem, typed });
  if (visit.request.method !== 'POST') return showRecord(visit, { before: keyIn(visit.url) });

  const form = await readForm(visit.request);
  if (!form.ok) return show({ kind: 'form', error: form.error });
  const typed = form.value.get('code');
  if (typed !== null) {
    const problem = await joinRecord(visit, typed, player);
    return problem ? show(problem, typed) : { done: 'joined' };
  }
  const unmovedSince = /^\d{1,15}$/.exec(form.value.get('unmoved-since') ?? '')?.[0];
  if (form.value.get('do') === 'give-up' && unmovedSince) {
    const given =
      player &&
      (await visit.records.askAbout(
        PATIENCE.bulk,
        'giveUpAll',
        player.id,
        Number(unmovedSince),
        visit.now(),
      ));
    return given?.ok === false ? show({ kind: 'not-done' }) : { done: 'given-up' };
  }
  if (form.value.get('do') !== 'delete') return show({ kind: 'no-action' });
  const problem = await deleteRecord(visit, player);
  return problem ? show(problem) : { done: 'deleted' };
}
