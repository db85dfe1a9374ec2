import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import type { Logger } from 'pino';
import type { Config } from '../platform/config.ts';
import { forwardedHeaderFilter } from './forwarded.ts';
import { DEFAULT_HEADERS, HTTPS_HEADERS } from './headers.ts';
import { METHODS, refuseMalformed, sendText } from './refusals.ts';
import { staticFiles } from './static-files.ts';

export interface Answered {
  readonly method: string;
  /** A pattern such as /challenge/[id]. The path and the query could hold a game, or the key to a challenge. */
  readonly route: string;
  readonly status: number;
  readonly ms: number;
}

export interface Site {
  /** The folder of built files. */
  readonly files: string;
  /** It sets `route` once it knows which page answers. */
  readonly renderPage: (request: IncomingMessage, response: ServerResponse, named: { route: string }) => void;
  readonly isReady: () => Promise<boolean>;
  readonly onAnswered?: (answered: Answered) => void;
  readonly log: Logger;
}

type Step = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Everything that happens to a request on its way to a file or a page. */
export function createHandler(site: Site, config: Config): RequestListener {
  const { files, renderPage, isReady, log } = site;
  const filterForwardedHeaders = forwardedHeaderFilter(config.trustedProxies, () =>
    log.warn(
      'Forwarded headers came from a peer that is not trusted, and were dropped. If that is your proxy, all visitors ' +
        "share one address's rations and cookies are not Secure: set TRUST_PROXY to its address, or to loopback",
    ),
  );
  const serveFile = staticFiles(files);
  // Above the usual 4: it saves most of a kilobyte on the board, for a millisecond or so off the request thread.
  const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } } }) as Step;

  return (request, response) => {
    const named = { route: 'refused' };
    reportWhenAnswered(site, request, response, named);
    filterForwardedHeaders(request);
    for (const [name, value] of DEFAULT_HEADERS) response.setHeader(name, value);
    if (request.headers['x-forwarded-proto']) {
      for (const [name, value] of HTTPS_HEADERS) response.setHeader(name, value);
    }

    if (refuseMalformed(request, response)) return;
    const path = request.url?.split('?', 1)[0];
    named.route = path === '/healthz' || path === '/readyz' ? path : 'file';
    if (path === '/healthz') return sendText(response, 200, 'ok');
    if (path === '/readyz')
      return void isReady().then((ready) =>
        sendText(response, ready ? 200 : 503, ready ? 'ok' : 'The database cannot record games.'),
      );
    serveFile(request, response, () => {
      named.route = 'unknown';
      compress(request, response, () => renderPage(request, withWriteCallback(response), named));
    });
  };
}

/** Astro breaks the connection of a failed stream in the callback of a last `write`, which `compression` drops. */
function withWriteCallback(response: ServerResponse): ServerResponse {
  const write = response.write.bind(response);
  response.write = (chunk: unknown, then?: unknown): boolean => {
    if (typeof then !== 'function') return write(chunk, then as BufferEncoding);
    setImmediate(then as () => void);
    return write(chunk);
  };
  return response;
}

function reportWhenAnswered(
  { log, onAnswered }: Site,
  { method = '' }: IncomingMessage,
  response: ServerResponse,
  named: { route: string },
): void {
  const start = performance.now();
  response.once('finish', () => {
    const { statusCode: status } = response;
    const ms = Math.round(10 * (performance.now() - start)) / 10;
    const answered = { method: METHODS.includes(method) ? method : 'other', route: named.route, status, ms };
    // A failing database is logged once, and not at every probe.
    log[status >= 500 && named.route !== '/readyz' ? 'error' : 'debug'](answered, 'request');
    onAnswered?.(answered);
  });
}
