// What the worker answers in the server's place.
import { parseRules, type Rules } from '../../../engine/rules.ts';
import { dailyDeal } from '../../../survey/days.ts';
import { localPath, splitLocale } from '../../../ui/locales.ts';
import { pathOf, poolName, POOLS, type Pools, SHELL, UNAVAILABLE } from '../addresses.ts';
import { withCopyNote, withSettings } from '../markup.ts';
import { keepLevel, kept, keptLevel, keptSettings } from './caches.ts';

const inLanguageOf = (url: URL, path: string): string => localPath(splitLocale(url.pathname).locale, path);

const toBoard = (url: URL, query: string): Response =>
  Response.redirect(url.origin + inLanguageOf(url, `/play?${query}`), 303);

async function withVisitorSettings(
  copy: Response | undefined,
  status = 200,
  change = (page: string): string => page,
): Promise<Response | undefined> {
  if (!copy) return undefined;
  const page = withSettings(change(await copy.text()), await keptSettings());
  return new Response(page, { status, headers: copy.headers });
}

async function newGame(url: URL, rules: Rules, level?: string | null): Promise<Response | undefined> {
  const pools = (await (await kept('kit', POOLS))?.json()) as Pools | undefined;
  if (level) await keepLevel(level);
  const usualLevel = (await keptLevel()) ?? /\blevel-(\S+)/.exec((await keptSettings()) ?? '')?.[1];
  const pool = pools?.[poolName(rules, usualLevel ?? 'any')];
  const deal = pool?.[Math.floor(Math.random() * pool.length)];
  return deal ? toBoard(url, `deal=${deal}&game=${rules.game}&cells=${rules.cells}`) : undefined;
}

/** The page or the redirect that does as well as the server's, if there is one. A POST comes with its form. */
export async function offlineReply(url: URL, form?: URLSearchParams): Promise<Response | undefined> {
  const path = pathOf(url);
  const query = url.searchParams;
  if (path === '/play') {
    const rules = parseRules(query.get('game'), query.get('cells'));
    const wantsNew = form
      ? form.get('do') === 'new'
      : !query.get('deal')?.trim() && !query.has('board') && !query.has('resume');
    if (wantsNew && rules.ok) return newGame(url, rules.value, form?.get('level'));
  }
  if (form) return undefined;
  if (path === '/play') return withVisitorSettings(await kept('kit', inLanguageOf(url, SHELL)));
  if (path === '/daily') return toBoard(url, `deal=${dailyDeal(new Date())}&resume`);
  if (path === '/' && query.has('deal')) return toBoard(url, String(query));

  const holder = (await (await kept('kit', inLanguageOf(url, UNAVAILABLE)))?.text()) ?? '';
  return withVisitorSettings(await kept('pages', url.href), 200, (page) => withCopyNote(page, holder));
}

export const unavailable = async (url: URL): Promise<Response | undefined> =>
  withVisitorSettings(await kept('kit', inLanguageOf(url, UNAVAILABLE)), 503);
