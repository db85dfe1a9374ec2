import type { Result } from '../../engine/result.ts';
import { type BadLinkError, playPath, readLink } from '../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import type { Visit } from '../../platform/visit.ts';
import {
  offeredPath,
  openingLink,
  recordRemarks,
  type RecordsVisit,
  resumePath,
  type Unfinished,
} from '../records/index.ts';
import { type Challenge, CHALLENGE_LIMITS, challengePath } from './challenge.ts';
import {
  askRematch,
  type ChallengeError,
  giveUpChallenge,
  joinChallenge,
  makeChallenge,
  readChallenge,
  removeChallenge,
  removeEntry,
} from './requests.ts';

type ChallengeVisit = RecordsVisit & Pick<Visit, 'url' | 'request'>;

export type Problem = Exclude<ChallengeError, 'unknown'> | 'no-action' | 'not-joined' | 'too-large';

const STATUSES: Readonly<Record<Problem, number>> = {
  unavailable: 503,
  'not-yours': 403,
  'not-joined': 403,
  'not-won': 422,
  full: 409,
  'too-many': 429,
  'too-many-here': 429,
  rationed: 429,
  'name-too-long': 422,
  'no-action': 422,
  'too-large': 413,
};

const DONE = ['named', 'entry-removed'] as const;

interface Refused {
  readonly problem: Problem;
  readonly limits: typeof CHALLENGE_LIMITS;
}

export interface ChallengeReply {
  readonly kind: 'challenge';
  readonly status: number;
  readonly challenge: Challenge;
  readonly limits: Refused['limits'];
  /** The deal, where the reader left it. */
  readonly playPath: string;
  readonly stake: Unfinished['stake'];
  readonly problem?: Problem;
  /** Goes back in its field after a refusal. */
  readonly typedName?: string;
  readonly done?: (typeof DONE)[number];
}

export type NoChallengeReply = { readonly status: number } & (
  | { readonly kind: 'how-to' | 'unknown' | 'removed' }
  | { readonly kind: 'down'; readonly path: string }
  | ({ readonly kind: 'not-made'; readonly path: string } & Refused)
);

interface Redirect {
  readonly kind: 'redirect';
  readonly path: string;
}

const limits = CHALLENGE_LIMITS;
const UNKNOWN = { kind: 'unknown', status: 404 } as const;
const redirect = (path: string): Redirect => ({ kind: 'redirect', path });

/** A POST with a won game's link in the query makes a challenge. Its body is the board's form, which says nothing more. */
export async function handleMake(
  visit: ChallengeVisit,
): Promise<Redirect | NoChallengeReply | { kind: 'bad-link'; status: number; error: BadLinkError }> {
  const query = visit.url.searchParams;
  if (visit.request.method !== 'POST')
    return { kind: query.has('removed') ? 'removed' : 'how-to', status: 200 };
  const link = readLink(query);
  if (!link.ok) {
    const { error } = link;
    return error.code === 'no-deal'
      ? { kind: 'how-to', status: 400 }
      : { kind: 'bad-link', status: 400, error };
  }
  const made = await makeChallenge(visit, link.value);
  if (made.ok) return redirect(challengePath(made.value));
  const problem = made.error === 'not-yours' ? 'not-won' : made.error;
  return { kind: 'not-made', status: STATUSES[problem], problem, limits, path: playPath(link.value) };
}

/** Does what the form asks, and says where to go next. */
async function act(
  visit: ChallengeVisit,
  challenge: Challenge,
  form: URLSearchParams,
): Promise<Redirect | Problem | 'unknown'> {
  const { id, opening, own } = challenge;
  const here = challengePath(id);
  const name = form.get('name') ?? '';
  const then = (done: Result<unknown, ChallengeError>, path: string): Redirect | ChallengeError =>
    done.ok ? redirect(path) : done.error;

  switch (form.get('do') ?? 'join') {
    case 'join': {
      const board = await offeredPath(visit, openingLink(opening));
      // An older tab's empty field must not wipe a name.
      return own && !name ? redirect(board) : then(await joinChallenge(visit, id, name), board);
    }
    case 'rename':
      return own ? then(await joinChallenge(visit, id, name), `${here}?named`) : 'not-joined';
    case 'give-up':
      return own ? then(await giveUpChallenge(visit, id), here) : 'not-joined';
    case 'rematch': {
      if (!own) return 'not-joined';
      const asked = await askRematch(visit, challenge);
      return asked.ok ? redirect(await offeredPath(visit, openingLink(asked.value))) : asked.error;
    }
    case 'remove-entry':
      return then(await removeEntry(visit, id, form.get('entry') ?? ''), `${here}?entry-removed`);
    case 'remove':
      return then(await removeChallenge(visit, id), '/challenge?removed');
    default:
      return 'no-action';
  }
}

export async function handleChallenge(
  visit: ChallengeVisit,
  id: string,
): Promise<Redirect | ChallengeReply | NoChallengeReply> {
  const read = await readChallenge(visit, id);
  if (!read.ok)
    return read.error === 'unknown' ? UNKNOWN : { kind: 'down', status: 503, path: challengePath(id) };
  const { opening } = read.value;
  const { unfinished } = await recordRemarks(visit, openingLink(opening));
  const offer = { playPath: resumePath(unfinished ?? { ...opening, moves: '' }), stake: unfinished?.stake };
  const shown = { kind: 'challenge', status: 200, challenge: read.value, limits, ...offer } as const;
  if (visit.request.method !== 'POST')
    return { ...shown, done: DONE.find((done) => visit.url.searchParams.has(done)) };

  const form = await readForm(visit.request);
  if (!form.ok) {
    const problem = form.error.code === 'not-a-form' ? 'no-action' : 'too-large';
    return { ...shown, status: statusOfFormError(form.error), problem };
  }
  const acted = await act(visit, read.value, form.value);
  if (typeof acted !== 'string') return acted;
  if (acted === 'unknown') return UNKNOWN;
  return {
    ...shown,
    status: STATUSES[acted],
    problem: acted,
    typedName: form.value.get('name') ?? undefined,
  };
}
