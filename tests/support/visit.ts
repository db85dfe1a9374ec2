// What the middleware hands to a handler, made without starting the site:
//   const site = await openSite();
//   afterAll(site.close);
//   await handlePlay(site.device().post('/play?deal=1', { card: '6H', to: 'a' }));
import { parsePreferences, PREFERENCES_COOKIE } from '../../src/features/settings/preferences.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { MESSAGES } from './messages.ts';
import { startServices, stopServices } from '../../src/server/services.ts';
import { localPath, splitLocale } from '../../src/ui/locales.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { valueOf } from './games.ts';
import { TEST_NOW } from './today.ts';

const ORIGIN = 'http://freecell.example';

/** A browser: it keeps its cookies from one visit to the next, and has a clock that stands still until it is set. */
function makeDevice(services, client) {
  const device = {
    cookies: new Map(),
    now: Date.parse(TEST_NOW),
    get: (path, headers = {}) => visit(path, { headers }),
    /** `fields` is a plain object, a FormData, or any other body that a request can have. */
    post: (path, fields = {}, headers = {}) =>
      visit(path, {
        method: 'POST',
        headers,
        body: fields.constructor === Object ? new URLSearchParams(fields) : fields,
      }),
  };

  function visit(path, init) {
    const { cookies } = device;
    const url = new URL(path, ORIGIN);
    const { locale } = splitLocale(url.pathname);
    return {
      ...services,
      now: () => device.now,
      request: new Request(url, init),
      url,
      origin: ORIGIN,
      cookies,
      client,
      replyHeaders: new Headers(),
      locale,
      t: MESSAGES[locale],
      href: (to) => localPath(locale, to),
      preferences: parsePreferences(cookies.get(PREFERENCES_COOKIE)),
    };
  }
  return device;
}

/** The real services, on a SQLite file of their own. `settings` are the site's environment variables. */
export async function openSite(settings = {}) {
  const folder = scratchFolder();
  const config = valueOf(readConfig({ XDG_DATA_HOME: folder, SOLVER_THREADS: '1', ...settings }));
  const services = await startServices(config, createLog('warn'));
  let devices = 0;
  return {
    /** Unless it is given one, each has an address of its own, and so its own rations. */
    device: (address = `device-${++devices}`) => makeDevice(services, address),
    close: () => stopServices(services).finally(() => removeFolder(folder)),
  };
}
