import { STATUS_CODES } from 'node:http';
import type { MiddlewareHandler } from 'astro';
import { localPath, splitLocale } from './ui/locales.ts';
import { MESSAGES } from './server/messages.ts';
import { parsePreferences, PREFERENCES_COOKIE } from './features/settings/preferences.ts';
import { config } from './platform/config.ts';
import { crossSiteRefusal, isCrossSitePost } from './server/cross-site.ts';

/** A page that sets its status keeps Astro's text for it, and would answer "422 OK". */
async function withTrueStatusText(rendering: Promise<Response>): Promise<Response> {
  const response = await rendering;
  const { body, status, headers } = response;
  return status < 400 ? response : new Response(body, { status, headers, statusText: STATUS_CODES[status] });
}

export const onRequest: MiddlewareHandler = (
  { request, url, params, routePattern, cookies, locals, isPrerendered },
  next,
) => {
  if (isPrerendered) return next();
  if (isCrossSitePost(request, config().publicUrl)) return crossSiteRefusal();

  const { locale } = splitLocale(url.pathname);
  locals.locale = locale;
  locals.t = MESSAGES[locale];
  locals.href = (path) => localPath(locale, path);
  locals.preferences = parsePreferences(cookies.get(PREFERENCES_COOKIE)?.value);

  // A [...lang] route matches any prefix at all. An empty 404 makes Astro show the 404 page.
  const isUnknownPrefix = params.lang !== undefined && (locale === 'en' || params.lang !== locale);
  // Astro adds routes for images and server islands, which the site does not use, and one for the error page.
  const isBuiltIn =
    routePattern.startsWith('/_') || (routePattern === '/500' && /^\/+500\/*$/.test(decodeURI(url.pathname)));
  return isUnknownPrefix || isBuiltIn ? new Response(null, { status: 404 }) : withTrueStatusText(next());
};
