import { stripVTControlCharacters } from 'node:util';
import type { AstroLoggerDestination } from 'astro';
import terminalLog from 'astro/logger/node';
import { readConfig } from '../platform/config.ts';
import { createLog, hideSecrets } from '../platform/log.ts';

/** Sends what Astro has to say, such as the error that a page threw, to our own log. */
export default function astroLog(): AstroLoggerDestination {
  // `astro build` also loads this, unbundled, for its own progress.
  if (!import.meta.env) return terminalLog();
  const config = readConfig(process.env);
  const log = createLog(config.ok ? config.value.logLevel : 'info');
  return {
    write({ level, label, message }) {
      // Astro warns of what any visitor can cause, such as a POST to a route that takes none.
      log[level === 'error' ? 'error' : 'debug']({ label }, hideSecrets(stripVTControlCharacters(message)));
    },
  };
}
