import { CookieKeys, type Keys } from './cookie-keys.ts';
import { Database, PATIENCE } from './database.ts';
import { service } from '../../server/services.ts';
import { config } from '../../platform/config.ts';
import { log } from '../../platform/log.ts';

function reportHealth(err: unknown): void {
  if (err === undefined) log().info('The database is back, and games are recorded again');
  else log().error({ err }, 'The database is failing, so games are not being recorded');
}

export const database = service(
  'database',
  () => new Database(config().database, reportHealth),
  (running) => running.close(),
);

const generatedKeys = service(
  'cookie-keys',
  () =>
    new CookieKeys(database(), config().keyFile, (err) =>
      log().warn({ err }, 'Cannot keep a copy of the cookie key. Set COOKIE_SECRET'),
    ),
);

export function signingKeys(patience?: number): Promise<Keys> {
  const { cookieSecret } = config();
  return cookieSecret ? Promise.resolve([cookieSecret]) : generatedKeys().current(patience);
}

/** Runs the migrations and fetches the key before the first move. If that fails, the site starts all the same. */
export async function openRecords(): Promise<void> {
  await Promise.all([database().ask(PATIENCE.page, 'checkReading'), signingKeys(PATIENCE.page)]);
}
