// Who is playing, as their cookies tell it.
import { LONGEST_COOKIE_SECONDS } from '../../platform/visit.ts';
import type { Attempt } from './attempt.ts';
import { openAttempts, sealAttempts } from './attempt-cookie.ts';
import { isPlayerCode, playerId } from './player-code.ts';
import type { RecordsVisit } from './records.ts';

export const PLAYER_COOKIE = 'player';
export const ATTEMPTS_COOKIE = 'attempts';

export interface Player {
  /** The secret. Only `id`, its hash, goes to the database. */
  readonly code: string;
  readonly id: string;
  /** The latest played first. */
  readonly attempts: readonly Attempt[];
}

export const playerWithCode = (code: string): Player => ({ code, id: playerId(code), attempts: [] });

/** Nothing for a stranger. */
export async function readPlayer({ cookies, records }: RecordsVisit): Promise<Player | undefined> {
  const code = cookies.get(PLAYER_COOKIE) ?? '';
  if (!isPlayerCode(code)) return undefined;
  const player = playerWithCode(code);
  const sealed = cookies.get(ATTEMPTS_COOKIE) ?? '';
  return { ...player, attempts: openAttempts(sealed, player.id, await records.signingKeys()) };
}

export const gameInHand = async (visit: RecordsVisit): Promise<Attempt | undefined> =>
  (await readPlayer(visit))?.attempts.find(({ result }) => result === 'playing');

/** Setting it again also makes the browser keep it for longer. */
export function rememberCode({ cookies }: RecordsVisit, { code }: Player): void {
  cookies.set(PLAYER_COOKIE, code, LONGEST_COOKIE_SECONDS);
}

export async function rememberAttempts(
  { cookies, records }: RecordsVisit,
  { id, attempts }: Player,
): Promise<void> {
  const [key] = await records.signingKeys();
  cookies.set(ATTEMPTS_COOKIE, sealAttempts(attempts, id, key), LONGEST_COOKIE_SECONDS);
}
