import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';
import type { Logger } from 'pino';
import type { Config } from '../platform/config.ts';
import { forwardedHeaderFilter } from './forwarded.ts';
import { DEFAULT_HEADERS, HTTPS_HEADERS } from './headers.ts';
import { refuseMalformed, sendText } from './refusals.ts';
import { staticFiles } from './static-files.ts';

export interface Site {
  /** The folder of built files. */
  readonly files: string;
  readonly renderPage: RequestListener;
  readonly log: Logger;
}

type Step = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Everything that happens to a request on its way to a file or a page. */
export function createHandler({ files, renderPage, log }: Site, config: Config): RequestListener {
  const filterForwardedHeaders = forwardedHeaderFilter(config.trustedProxies);
  const serveFile = staticFiles(files);
  // One step above the usual saves half a kilobyte on the board, for half a millisecond off the request thread.
  const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } }) as Step;

  return (request, response) => {
    // The query stays out of the log: it holds a visitor's game.
    const path = request.url?.split('?', 1)[0];
    logWhenAnswered(log, request.method, path, response);
    filterForwardedHeaders(request);
    for (const [name, value] of DEFAULT_HEADERS) response.setHeader(name, value);
    if (request.headers['x-forwarded-proto']) {
      for (const [name, value] of HTTPS_HEADERS) response.setHeader(name, value);
    }

    if (refuseMalformed(request, response)) return;
    if (path === '/healthz') return sendText(response, 200, 'ok');
    serveFile(request, response, () =>
      compress(request, response, () => renderPage(request, withWriteCallback(response))),
    );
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

function logWhenAnswered(
  log: Logger,
  method: string | undefined,
  path: string | undefined,
  response: ServerResponse,
): void {
  const start = performance.now();
  response.once('finish', () => {
    const status = response.statusCode;
    const ms = Math.round(performance.now() - start);
    log[status >= 500 ? 'error' : 'debug']({ method, path, status, ms }, 'request');
  });
}
