import htmx from 'htmx.org';
import { byId } from '../../board/browser.ts';
import { NO_CONNECTION } from '../../records/browser.ts';

interface RequestContext {
  readonly request: RequestInit & { headers: Record<string, string> };
  readonly response: { status: number };
  readonly text: string;
  target: Element;
}

const contextOf = (event: Event): RequestContext =>
  (event as CustomEvent<{ ctx: RequestContext }>).detail.ctx;

/**
 * Posts fields through htmx, which swaps the reply in for the element with the same id, but only while `isCurrent`.
 * Requests from one `source` take turns. A status of 200 from anything but this site, such as a train's login
 * page, counts as no connection.
 */
export async function post(
  source: HTMLElement,
  fields: Record<string, string>,
  isCurrent: () => boolean,
): Promise<number> {
  let status = NO_CONNECTION;
  const done = new AbortController();
  const on = (name: string, listener: (context: RequestContext, event: Event) => void): void =>
    source.addEventListener(name, (event) => event.target === source && listener(contextOf(event), event), {
      signal: done.signal,
    });

  on('htmx:before:request', ({ request }) => {
    request.body = new URLSearchParams(fields);
    // Each would carry the whole link again.
    request.referrerPolicy = 'origin';
    delete request.headers['HX-Current-URL'];
  });
  on('htmx:after:request', (context, event) => {
    const id = /^\s*<div id="([\w-]+)"/.exec(context.text)?.[1];
    status = id || context.response.status >= 400 ? context.response.status : NO_CONNECTION;
    const target = id && isCurrent() && byId(id);
    if (target) context.target = target;
    else event.preventDefault();
  });

  const [route = ''] = (byId('move').getAttribute('hx-post') ?? '').split('?');
  await htmx.ajax('POST', route, { source, swap: 'outerMorph' });
  done.abort();
  return status;
}

/** What to say when the server fails. The page has these sentences, which keeps the script small. */
export const trouble = (kind: keyof Messages['play']['trouble'], status = 0): string =>
  (JSON.parse(byId('connection').dataset.trouble ?? '') as Messages['play']['trouble'])[kind].replace(
    '#',
    String(status),
  );
