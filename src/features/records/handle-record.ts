import type { APIContext } from 'astro';
import type { FormError } from '../../ui/explain.ts';
import type { Attempt } from './attempt.ts';
import { PATIENCE } from './database.ts';
import { type CodeError, parsePlayerCode } from './player-code.ts';
import type { PlayerRecord } from './store/read.ts';
import { HINT_COOKIE } from '../coach/hint-cookie.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import { cookieOptions } from '../../platform/visit.ts';
import { COACHED_COOKIE } from './advice.ts';
import {
  ATTEMPTS_COOKIE,
  PLAYER_COOKIE,
  type Player,
  playerWithCode,
  rememberAttempts,
  rememberCode,
} from './player.ts';
import { syncedPlayer } from './saving.ts';
import { database } from './records.ts';

export type RecordProblem =
  | { readonly kind: 'form'; readonly error: FormError }
  | { readonly kind: 'code'; readonly error: CodeError | { readonly code: 'code-unknown' } }
  | { readonly kind: 'no-action' | 'not-done' };

export interface RecordReply {
  readonly status: number;
  readonly code?: string;
  /** Missing while the database is out of reach. */
  readonly record?: PlayerRecord;
  readonly problem?: RecordProblem;
  /** A code that was refused, to go back in its box. */
  readonly typed?: string;
}

export type RecordOutcome = RecordReply | { readonly done: 'deleted' | 'joined' };

const NO_RECORD: PlayerRecord = { totals: [], recent: [], daysWon: [] };

async function deleteRecord(context: APIContext, player?: Player): Promise<RecordProblem | undefined> {
  if (player && !(await database().ask(PATIENCE.bulk, 'deletePlayer', player.id)).ok)
    return { kind: 'not-done' };
  for (const name of [PLAYER_COOKIE, ATTEMPTS_COOKIE, COACHED_COOKIE, HINT_COOKIE])
    context.cookies.delete(name, cookieOptions(context.url, 0));
  return undefined;
}

/** This device's own games go along into the record that the code opens. */
async function joinRecord(
  context: APIContext,
  typed: string,
  own?: Player,
): Promise<RecordProblem | undefined> {
  const code = parsePlayerCode(typed);
  if (!code.ok) return { kind: 'code', error: code.error };
  const player = playerWithCode(code.value);
  const unfinished = await database().ask(PATIENCE.bulk, 'joinRecord', player.id, own?.id);
  if (!unfinished.ok) return { kind: 'not-done' };
  if (!unfinished.value) return { kind: 'code', error: { code: 'code-unknown' } };

  const kept = own?.attempts ?? [];
  const carried = unfinished.value
    .filter(({ id }) => !kept.some((attempt) => attempt.id === id))
    .map((game): Attempt => ({ ...game, storage: 'saved', branches: [] }));
  rememberCode(context, player);
  await rememberAttempts(context, { ...player, attempts: [...carried, ...kept] });
  return undefined;
}

function statusOf(problem: RecordProblem): number {
  if (problem.kind === 'form') return statusOfFormError(problem.error);
  return problem.kind === 'not-done' ? 503 : 422;
}

export async function handleRecord(context: APIContext): Promise<RecordOutcome> {
  const player = await syncedPlayer(context);
  const show = async (problem?: RecordProblem, typed?: string): Promise<RecordReply> => {
    const read = player && (await database().ask(PATIENCE.page, 'readRecord', player.id));
    const record = read ? (read.ok ? read.value : undefined) : NO_RECORD;
    const status = problem ? statusOf(problem) : record ? 200 : 503;
    return { status, code: player?.code, record, problem, typed };
  };
  if (context.request.method !== 'POST') return show();

  const form = await readForm(context.request);
  if (!form.ok) return show({ kind: 'form', error: form.error });
  const typed = form.value.get('code');
  if (typed !== null) {
    const problem = await joinRecord(context, typed, player);
    return problem ? show(problem, typed) : { done: 'joined' };
  }
  if (form.value.get('do') !== 'delete') return show({ kind: 'no-action' });
  const problem = await deleteRecord(context, player);
  return problem ? show(problem) : { done: 'deleted' };
}
