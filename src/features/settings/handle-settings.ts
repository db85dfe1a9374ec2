import type { FormError } from '../../formats/actions.ts';
import { type GameLink, playPath, readLink } from '../../formats/game-link.ts';
import { settingsPath } from '../../formats/paths.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import { type CookieJar, LONGEST_COOKIE_SECONDS, type Visit } from '../../platform/visit.ts';
import { splitLocale } from '../../ui/locales.ts';
import {
  choosePreferences,
  type Preferences,
  PREFERENCES_COOKIE,
  preferencesCookie,
  type WithPreferences,
} from './preferences.ts';

export interface SettingsReply {
  readonly status: number;
  /** The game that the player left for this page. */
  readonly back: string | undefined;
  readonly error?: FormError;
  readonly isSaved: boolean;
}

/** The path is built afresh, so it can never lead off the site. */
function gameToReturnTo({ url, request }: Pick<Visit, 'url' | 'request'>): GameLink | undefined {
  const origin = URL.parse(url.searchParams.get('back') ?? request.headers.get('referer') ?? '', url);
  if (!origin || splitLocale(origin.pathname).path !== '/play') return undefined;
  const link = readLink(origin.searchParams);
  return link.ok ? link.value : undefined;
}

export function savePreferences(cookies: CookieJar, preferences: Preferences): void {
  cookies.set(PREFERENCES_COOKIE, preferencesCookie(preferences), LONGEST_COOKIE_SECONDS);
}

export async function handleSettings(
  visit: Pick<Visit, 'url' | 'request' | 'cookies'> & WithPreferences,
  /** Where that game stands now, since it may have gone on in another tab. */
  pathOf: (link: GameLink) => string | Promise<string> = playPath,
): Promise<SettingsReply | { readonly redirect: string }> {
  const left = gameToReturnTo(visit);
  const back = left && (await pathOf(left));
  if (visit.request.method !== 'POST') {
    const query = visit.url.searchParams;
    // In the address, the way back outlasts a change of language.
    if (back && !query.has('back')) return { redirect: settingsPath(back) };
    return { status: 200, back, isSaved: query.has('saved') };
  }
  const form = await readForm(visit.request);
  if (!form.ok) return { status: statusOfFormError(form.error), back, error: form.error, isSaved: false };
  savePreferences(
    visit.cookies,
    choosePreferences((name) => form.value.get(name), visit.preferences),
  );
  return { redirect: back ?? '/settings?saved' };
}
