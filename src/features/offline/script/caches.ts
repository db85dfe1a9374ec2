// The worker's caches. A page is put in only after every file that it needs, so whatever is kept opens whole,
// whichever release it came from.
import { LOCALES, localPath } from '../../../ui/locales.ts';
import { POOLS, SHELL, UNAVAILABLE } from '../addresses.ts';
import { filesIn } from '../markup.ts';

/** `kit` holds what play needs. Browsers have stored these names, so they cannot change. */
type CacheName = 'kit' | 'pages' | 'files' | 'settings';

const MOST_PAGES = 60;
const FRESH_MS = 24 * 60 * 60 * 1000;
const KEPT_AT = 'Kept-At';
const NEEDS = 'Needs';
const SETTINGS = '/offline/settings';

const LEVEL = '/offline/level';

const PLAY_PAGES = [
  POOLS,
  ...LOCALES.flatMap((locale) => [localPath(locale, SHELL), localPath(locale, UNAVAILABLE)]),
];

/** Everything that is kept comes through here. With no cookie, the server cannot know whose it is. */
async function fetchWithoutCookies(address: string): Promise<Response> {
  const reply = await fetch(address, { credentials: 'omit', redirect: 'error' });
  if (reply.status !== 200 || reply.headers.get('Cache-Control')?.includes('no-store'))
    throw new Error(`${address} may not be kept`);
  return reply;
}

/** A cache that fails, as Safari's sometimes does, has nothing. */
export const kept = (cacheName: CacheName, address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

/** Keeps the files that a text names, and those that they name. Answers with them all, and whether any was new. */
export async function keepFiles(text: string): Promise<{ files: string[]; anyNew: boolean }> {
  const cache = await caches.open('files');
  const files = new Set(filesIn(text));
  let anyNew = false;
  for (const file of files) {
    let reply = await kept('files', file);
    if (!reply) {
      reply = await fetchWithoutCookies(file);
      // A network's login page answers 200 to anything.
      if (reply.headers.get('Content-Type')?.includes('html')) throw new Error(`${file} is a page`);
      await cache.put(file, reply.clone());
      anyNew = true;
    }
    if (/\.(js|css)$/.test(file)) for (const named of filesIn(await reply.text())) files.add(named);
  }
  return { files: [...files], anyNew };
}

async function keep(cacheName: CacheName, address: string, evenIfFresh: boolean): Promise<void> {
  const keptAt = Number((await kept(cacheName, address))?.headers.get(KEPT_AT));
  if (!evenIfFresh && Math.abs(Date.now() - keptAt) < FRESH_MS) return;
  const reply = await fetchWithoutCookies(address);
  const text = await reply.text();
  const { files } = await keepFiles(text);
  const headers = new Headers(reply.headers);
  for (const name of ['Content-Encoding', 'Content-Length', 'Vary']) headers.delete(name);
  headers.set(KEPT_AT, String(Date.now()));
  headers.set(NEEDS, files.join(' '));
  await (await caches.open(cacheName)).put(address, new Response(text, { headers }));
}

export async function keepPlayPages(evenIfFresh: boolean): Promise<void> {
  for (const address of PLAY_PAGES) await keep('kit', address, evenIfFresh);
}

export async function keepPage(address: string, evenIfFresh: boolean): Promise<void> {
  await keep('pages', address, evenIfFresh);
  const pages = await caches.open('pages');
  for (const oldest of (await pages.keys()).slice(0, -MOST_PAGES)) await pages.delete(oldest);
}

export async function keepSettings(settings: string): Promise<void> {
  await (await caches.open('settings')).put(SETTINGS, new Response(settings));
}

export const keptSettings = async (): Promise<string | undefined> =>
  (await kept('settings', SETTINGS))?.text();

/** A level that was chosen with no connection, until the server has it in the cookie. */
export async function keepLevel(level: string | undefined): Promise<void> {
  const cache = await caches.open('settings');
  await (level ? cache.put(LEVEL, new Response(level)) : cache.delete(LEVEL));
}

export const keptLevel = async (): Promise<string | undefined> => (await kept('settings', LEVEL))?.text();

/** Deletes the files that are neither in use nor needed by a kept page. */
export async function dropFilesBut(inUse: readonly string[]): Promise<void> {
  const needed = new Set(inUse);
  for (const cacheName of ['kit', 'pages'])
    for (const page of await (await caches.open(cacheName)).matchAll())
      for (const file of page.headers.get(NEEDS)?.split(' ') ?? []) needed.add(file);
  const cache = await caches.open('files');
  for (const file of await cache.keys())
    if (!needed.has(new URL(file.url).pathname)) await cache.delete(file);
}
