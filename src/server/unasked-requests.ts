// Requests that a browser sends, and that its user did not ask for.

/**
 * Whether another site made a visitor's browser send this request. Browsers say so in Sec-Fetch-Site, but over plain
 * HTTP they send only Origin. A client that sends neither is no browser, and holds nobody else's cookies.
 */
export function isCrossSitePost({ method, headers }: Request, publicUrl: string | undefined): boolean {
  if (method === 'GET' || method === 'HEAD') return false;
  const site = headers.get('sec-fetch-site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = headers.get('origin');
  if (!origin || origin === publicUrl) return false;
  return URL.parse(origin)?.host !== headers.get('host')?.toLowerCase();
}

/** A GET of these marks something: a deal as helped, or an entry in a challenge as final. */
const MARKING_ROUTES = ['/watch', '/analysis', '/practice/mine/[name]', '/challenge/[id]/watch'];

/** Whether a browser is loading such a page in case it is wanted. Refused, it asks again when the visitor does come. */
export const isMarkingPrefetch = ({ headers }: Request, route: string): boolean =>
  MARKING_ROUTES.includes(route) &&
  ['sec-purpose', 'purpose', 'x-moz', 'x-purpose'].some((name) =>
    /prefetch|preview/i.test(headers.get(name) ?? ''),
  );

const refusal = (text: string): Response =>
  new Response(`${text}\n`, {
    status: 403,
    headers: { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' },
  });

export const crossSiteRefusal = (): Response =>
  refusal('This form was sent from another site, so it was refused. Open the page here and try again.');

export const prefetchRefusal = (): Response =>
  refusal('Opening this page changes your record, so it cannot be loaded in advance.');
