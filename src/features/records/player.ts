// Who is playing, as their cookies tell it.
import type { APIContext } from 'astro';
import type { Attempt } from './attempt.ts';
import { openAttempts, sealAttempts } from './attempt-cookie.ts';
import { isPlayerCode, playerId } from './player-code.ts';
import { cookieOptions, LONGEST_COOKIE_SECONDS } from '../../platform/visit.ts';
import { signingKeys } from './records.ts';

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
export async function readPlayer({ cookies }: APIContext): Promise<Player | undefined> {
  const code = cookies.get(PLAYER_COOKIE)?.value ?? '';
  if (!isPlayerCode(code)) return undefined;
  const player = playerWithCode(code);
  const sealed = cookies.get(ATTEMPTS_COOKIE)?.value ?? '';
  return { ...player, attempts: openAttempts(sealed, player.id, await signingKeys()) };
}

/** Setting it again also makes the browser keep it for longer. */
export function rememberCode({ cookies, url }: APIContext, { code }: Player): void {
  cookies.set(PLAYER_COOKIE, code, cookieOptions(url, LONGEST_COOKIE_SECONDS));
}

export async function rememberAttempts(
  { cookies, url }: APIContext,
  { id, attempts }: Player,
): Promise<void> {
  const [key] = await signingKeys();
  cookies.set(ATTEMPTS_COOKIE, sealAttempts(attempts, id, key), cookieOptions(url, LONGEST_COOKIE_SECONDS));
}
