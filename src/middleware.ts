import { STATUS_CODES } from 'node:http';
import type { MiddlewareHandler } from 'astro';
import { parsePreferences, PREFERENCES_COOKIE } from './features/settings/preferences.ts';
import { clientKey, cookieJar } from './platform/visit.ts';
import { POSTED_PAGE_HEADERS } from './server/headers.ts';
import { gatherMessages } from './server/messages.ts';
import { BOARD_SCRIPT } from './server/scripts.ts';
import type { Services } from './server/services.ts';
import {
  crossSiteRefusal,
  isCrossSitePost,
  isMarkingPrefetch,
  prefetchRefusal,
} from './server/unasked-requests.ts';
import { loadPools } from './survey/new-deal.ts';
import { localPath, splitLocale } from './ui/locales.ts';

const MESSAGES = gatherMessages(
  import.meta.glob<object>('./{ui/{messages,game-messages},features/**/messages}/*.ts', { eager: true }),
);

loadPools();

/** A page that sets its status keeps Astro's text for it, and would answer "422 OK". */
async function finish(rendering: Promise<Response>, added: Headers): Promise<Response> {
  const response = await rendering;
  const { body, status, headers } = response;
  for (const [name, value] of added) headers.set(name, value);
  return status < 400 ? response : new Response(body, { status, headers, statusText: STATUS_CODES[status] });
}

export const onRequest: MiddlewareHandler = (context, next) => {
  const { request, url, params, routePattern, locals, isPrerendered } = context;
  if (isPrerendered) return next();
  // The page for an error comes through here again, and the log should name the route that failed.
  if (routePattern !== '/500') locals.route = routePattern.replace('/[...lang]', '') || '/';
  if (isCrossSitePost(request, locals.publicUrl)) return crossSiteRefusal();
  if (isMarkingPrefetch(request, locals.route)) return prefetchRefusal();

  const { locale } = splitLocale(url.pathname);
  const cookies = cookieJar(context.cookies, url, locals.publicUrl);
  Object.assign(locals, {
    request,
    url,
    origin: locals.publicUrl ?? url.origin,
    cookies,
    isFromScript: request.method === 'POST' && request.headers.has('hx-request'),
    boardScript: BOARD_SCRIPT,
    client: clientKey(context.clientAddress),
    replyHeaders: new Headers(request.method === 'POST' ? POSTED_PAGE_HEADERS : {}),
    locale,
    t: MESSAGES[locale],
    href: (path) => localPath(locale, path),
    preferences: parsePreferences(cookies.get(PREFERENCES_COOKIE)),
  } satisfies Omit<App.Locals, keyof Services | 'route'>);

  // A [...lang] route matches any prefix at all. An empty 404 makes Astro show the 404 page.
  const isUnknownPrefix = params.lang !== undefined && (locale === 'en' || params.lang !== locale);
  // Astro adds routes for images and server islands, which the site does not use, and one for the error page.
  const isBuiltIn =
    routePattern.startsWith('/_') || (routePattern === '/500' && /^\/+500\/*$/.test(decodeURI(url.pathname)));
  return isUnknownPrefix || isBuiltIn
    ? new Response(null, { status: 404 })
    : finish(next(), locals.replyHeaders);
};
