import type { APIContext } from 'astro';
import { splitLocale } from '../../ui/locales.ts';
import { playPath, readLink } from '../../formats/game-link.ts';
import type { APIContext } from 'astro';
import { type Preferences, PREFERENCES_COOKIE, preferencesCookie } from './preferences.ts';
import { cookieOptions, LONGEST_COOKIE_SECONDS } from '../../platform/visit.ts';

/** The game that the player left for this page. The path is built afresh, so it can never lead off the site. */
export function gameToReturnTo({ url, request }: APIContext): string | undefined {
  const origin = URL.parse(url.searchParams.get('back') ?? request.headers.get('referer') ?? '', url);
  if (!origin || splitLocale(origin.pathname).path !== '/play') return undefined;
  const link = readLink(origin.searchParams);
  return link.ok ? playPath(link.value) : undefined;
}


export function savePreferences({ cookies, url }: APIContext, preferences: Preferences): void {
  cookies.set(PREFERENCES_COOKIE, preferencesCookie(preferences), cookieOptions(url, LONGEST_COOKIE_SECONDS));
}
