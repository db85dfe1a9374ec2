import { once } from 'node:events';
import { existsSync, globSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Config } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { packageFile } from '../platform/package-files.ts';
import { createHandler, type Site } from './handler.ts';
import { MAX_HEADER_BYTES, refuseUnreadable } from './refusals.ts';
import { type Services, startServices, stopServices } from './services.ts';

export interface RunningServer {
  readonly url: string;
  /** Lets the requests under way finish, then stops the services. A second call waits for the first. */
  readonly stop: () => Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than the minute that proxies keep an idle connection, so that none is reused just as we close it. */
const KEEP_ALIVE_MS = 65_000;
const DRAIN_MS = 15_000;

type AstroHandler = (...args: [...Parameters<RequestListener>, next: undefined, locals: Services]) => void;

/** Astro would load each part when a visitor first needs it, the survey included. */
async function loadSite(folder: string): Promise<AstroHandler> {
  const load = (name: string): Promise<unknown> => import(pathToFileURL(join(folder, name)).href);
  const { handler } = (await load('entry.mjs')) as { handler: AstroHandler };
  await Promise.all(globSync('**/*.mjs', { cwd: folder }).map(load));
  return handler;
}

/** Serves the built site. A failure is a sentence for whoever started it. */
export async function startServer(config: Config): Promise<Result<RunningServer, string>> {
  const folder = packageFile('dist', 'server');
  if (!existsSync(join(folder, 'entry.mjs'))) return fail('The site is not built. Run "npm run build".');
  const log = createLog(config.logLevel);
  const [handler, services] = await Promise.all([loadSite(folder), startServices(config, log)]);
  const metrics = config.metrics && (await import('./metrics.ts')).createMetrics(services);
  const site: Site = {
    files: packageFile('dist', 'client'),
    // The object becomes Astro's `locals`, in which the middleware names the route.
    renderPage: (request, response, named) =>
      handler(request, response, undefined, Object.assign(named, services)),
    isReady: () => services.records.database.canWrite(),
    onAnswered: metrics?.count,
    log,
  };
  const server = createServer(
    { maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    createHandler(site, config),
  ).on('clientError', refuseUnreadable);
  const monitor = createServer(metrics?.serve);

  const watched = config.metrics ? await listen(monitor, config.metrics, 'METRICS_') : ok(undefined);
  const listening = watched.ok ? await listen(server, config, '') : watched;
  if (!listening.ok) {
    monitor.close();
    await stopServices(services);
    return listening;
  }

  const url = listening.value;
  log.info(
    { url, metrics: watched.ok ? watched.value : undefined, database: config.database.kind },
    'listening',
  );
  async function stop(): Promise<void> {
    log.info('stopping');
    await drain(server);
    monitor.close().closeAllConnections();
    await stopServices(services);
  }
  let stopping: Promise<void> | undefined;
  return ok({ url, stop: () => (stopping ??= stop()) });
}

/** Answers with the server's address. `prefix` begins the names of the settings that chose it. */
async function listen(
  server: Server,
  { host, port }: Pick<Config, 'host' | 'port'>,
  prefix: string,
): Promise<Result<string, string>> {
  try {
    await once(server.listen(port, host), 'listening');
    return ok(`http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      return fail(`Port ${port} on ${host} is in use. Set ${prefix}PORT to another.`);
    if (code === 'EACCES')
      return fail(`This user may not listen on port ${port}. Set ${prefix}PORT to 1024 or above.`);
    return fail(
      `Cannot listen on ${host} (${message}). Set ${prefix}HOST to an address of this machine, or 0.0.0.0 for all.`,
    );
  }
}

async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle now, not those that fall idle later.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}
