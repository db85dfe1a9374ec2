// Who is playing, as their cookies tell it.
import { LONGEST_COOKIE_SECONDS, NEWCOMER_COOKIE, PLAYER_COOKIE } from '../../platform/visit.ts';
import { type Attempt, openAttempts, sealAttempts } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { isPlayerCode, newPlayerCode, playerId } from './player-code.ts';
import type { RecordsVisit } from './records.ts';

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

/**
 * A request with no code may only have lost its cookies, so a new code first goes in the `newcomer` cookie. On the next
 * request it becomes the `player` cookie, unless the browser has one after all: then the two records are joined.
 */
async function codeOf(visit: RecordsVisit): Promise<string | undefined> {
  const { cookies, records, request } = visit;
  const [own, fresh] = [PLAYER_COOKIE, NEWCOMER_COOKIE].map((name) =>
    [cookies.get(name) ?? ''].find(isPlayerCode),
  );
  if (!fresh || welcomed.has(request)) return own ?? fresh;
  let kept = fresh;
  if (own && own !== fresh) {
    await records.writeBuffer.flushFor(playerId(fresh), PATIENCE.board);
    const mayJoin =
      records.database.isHealthy && records.writeBuffer.waitingFor(playerId(fresh)).length === 0;
    const joined =
      mayJoin &&
      (await records.askAbout(PATIENCE.page, 'joinRecord', playerId(own), playerId(fresh), visit.now()));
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
