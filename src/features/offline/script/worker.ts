// The service worker. It asks the server first, and never touches a move: those wait in the page's outbox.
import { localPath, splitLocale } from '../../../ui/locales.ts';
import { mayAskAgain, mayKeep, UNAVAILABLE } from '../addresses.ts';
import { HASHED_FILES, settingsIn } from '../markup.ts';
import {
  dropFilesBut,
  keepFiles,
  keepPlayPages,
  keepLevel,
  keepPage,
  keepSettings,
  kept,
  keptLevel,
} from './caches.ts';
import { offlineReply, unavailable } from './offline-reply.ts';

// TypeScript cannot load a worker's types beside the DOM's.
interface Tab {
  readonly id: string;
  readonly url: string;
}
interface WorkerEvent {
  readonly request: Request & { readonly isHistoryNavigation?: boolean };
  readonly resultingClientId: string;
  readonly preloadResponse?: Promise<Response | undefined>;
  respondWith(reply: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<readonly Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** How long a page may take before the kept one is shown. */
const PATIENCE_MS = 3000;

const CACHE_LOCK = 'caches';

/** Where the worker has just sent a tab, which has waited once already. */
let redirectedTo: string | null = null;

const openTabs = (): Promise<readonly Tab[]> => self.clients.matchAll({ includeUncontrolled: true });

/** Takes note of a page that came from the server. Only its settings and its files are taken from the page itself. */
async function learnFrom(reply: Response, tab?: Tab): Promise<void> {
  const page = await reply.text();
  const settings = settingsIn(page);
  if (settings === undefined) return;
  await keepSettings(settings);
  // One at a time, or tidying up could take the files of a page that is about to be kept.
  await navigator.locks.request(CACHE_LOCK, async () => {
    const { files, anyNew } = await keepFiles(page);
    if (!tab) return;
    const url = new URL(tab.url);
    if (mayKeep(url)) await keepPage(url.href, anyNew).catch(() => undefined);
    // A file never seen before may be a new release's.
    await keepPlayPages(anyNew);
    // Another tab may be an earlier release's, and have yet to load a part of its script.
    if ((await openTabs()).every(({ id }) => id === tab.id)) await dropFilesBut(files);
  });
}

/** The worker did not see the first visit, so it fetches the settings, the board's files and the home page itself. */
async function install(): Promise<void> {
  await navigator.locks.request(CACHE_LOCK, () => keepPlayPages(true));
  await learnFrom(await fetch(UNAVAILABLE));
  const tabs = await openTabs();
  for (const locale of new Set(tabs.map(({ url }) => splitLocale(new URL(url).pathname).locale))) {
    await navigator.locks.request(CACHE_LOCK, async () => {
      await keepFiles(await (await fetch(localPath(locale, '/play?deal=1'))).text());
      await keepPage(location.origin + localPath(locale, '/'), true);
    });
  }
  await self.skipWaiting();
}

/** Back or Forward has led to the reply to a form. The browser's cache does not have one that came through here. */
async function revisit(request: Request, url: URL): Promise<Response> {
  if (!mayAskAgain(url)) {
    // The browser would look for a redirect's target in its cache alone, and refuses a reply marked as redirected.
    const page = await fetch(url);
    return new Response(page.body, page);
  }
  return fetch(url, {
    method: 'POST',
    headers: request.headers,
    body: await request.blob(),
    redirect: 'manual',
  });
}

/** Says whether there was a level to hand in. */
async function handInLevel(): Promise<boolean> {
  const level = await keptLevel();
  if (!level) return false;
  const reply = await fetch('/settings', { method: 'POST', body: new URLSearchParams({ level }) });
  if (reply.ok) await keepLevel(undefined);
  return true;
}

async function fromServer(event: WorkerEvent, url: URL): Promise<Response> {
  const { request } = event;
  if (request.method === 'POST' && (request.isHistoryNavigation || request.cache === 'only-if-cached'))
    return revisit(request, url);
  const preloaded = await event.preloadResponse;
  // The page that the browser preloaded was asked for before the server had that level.
  const reply = (!(await handInLevel()) && preloaded) || (await fetch(request));
  if (request.method === 'GET' && reply.ok && reply.headers.get('Content-Type')?.startsWith('text/html')) {
    event.waitUntil(
      learnFrom(reply.clone(), { id: event.resultingClientId, url: url.href }).catch(() => undefined),
    );
    // A connection can also stall half way through a page.
    await reply.clone().arrayBuffer();
  }
  return reply;
}

async function navigate(event: WorkerEvent, url: URL): Promise<Response> {
  const form = event.request.method === 'POST' ? event.request.clone() : undefined;
  const asking = fromServer(event, url).catch(() => undefined);
  event.waitUntil(asking);
  const patience = url.href === redirectedTo ? 0 : PATIENCE_MS;
  redirectedTo = null;
  const prompt = await Promise.race([asking, new Promise<void>((resolve) => setTimeout(resolve, patience))]);
  if (prompt && prompt.status < 500) return prompt;

  const own = await offlineReply(url, form && new URLSearchParams(await form.text()));
  redirectedTo = own?.headers.get('Location') ?? null;
  // With no page of its own to show, a slow answer is worth the wait, and an error page says more than the worker could.
  return own ?? (await asking) ?? (await unavailable(url)) ?? Response.error();
}

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), self.registration.navigationPreload.enable()])),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  url.hash = '';
  // An iPhone may send an upload empty if it passes through here.
  if (url.origin !== location.origin || request.headers.get('Content-Type')?.startsWith('multipart/')) return;
  if (request.mode === 'navigate') {
    // Passed on from here, another site's POST could look like one of ours.
    if (request.method === 'GET' || request.referrer.startsWith(`${url.origin}/`))
      event.respondWith(navigate(event, url));
  } else if (url.pathname.startsWith(HASHED_FILES))
    event.respondWith(kept('files', url.pathname).then((file) => file ?? fetch(request)));
});
