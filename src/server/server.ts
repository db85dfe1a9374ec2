import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { pathToFileURL } from 'node:url';
import { fail, ok, type Result } from '../engine/result.ts';
import { packageFile } from '../platform/package-files.ts';
import { stopServices } from './services.ts';
import type { Config } from '../platform/config.ts';
import { log } from '../platform/log.ts';
import { openRecords } from '../features/records/records.ts';
import { createHandler } from './handler.ts';
import { MAX_HEADER_BYTES, refuseUnreadable } from './refusals.ts';

export interface RunningServer {
  readonly url: string;
  /** Lets the requests under way finish, then stops the services. A second call waits for the first. */
  readonly stop: () => Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than the minute that proxies keep an idle connection, so that none is reused just as we close it. */
const KEEP_ALIVE_MS = 65_000;
const DRAIN_MS = 15_000;

/** Serves the built site. A failure is a sentence for whoever started it. */
export async function startServer(config: Config): Promise<Result<RunningServer, string>> {
  const entry = packageFile('dist', 'server', 'entry.mjs');
  if (!existsSync(entry)) return fail('The site is not built. Run "npm run build".');
  const { handler: renderPage } = (await import(pathToFileURL(entry).href)) as { handler: RequestListener };

  await openRecords();

  const server = createServer(
    { maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    createHandler({ files: packageFile('dist', 'client'), renderPage }, config),
  ).on('clientError', refuseUnreadable);
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    await stopServices();
    return fail(listenProblem(error as NodeJS.ErrnoException, config));
  }

  const { port } = server.address() as AddressInfo;
  const url = `http://${isIPv6(config.host) ? `[${config.host}]` : config.host}:${port}`;
  log().info({ url, database: config.database.kind }, 'listening');
  let stopping: Promise<void> | undefined;
  return ok({ url, stop: () => (stopping ??= stop(server)) });
}

function listenProblem({ code, message }: NodeJS.ErrnoException, { host, port }: Config): string {
  if (code === 'EADDRINUSE') return `Port ${port} on ${host} is in use. Set PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on ${host} (${message}). Set HOST to an address of this machine, or 0.0.0.0 for all.`;
}

async function stop(server: Server): Promise<void> {
  log().info('stopping');
  // `close` ends only the connections that are idle now, not those that fall idle later.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
  await stopServices();
}
