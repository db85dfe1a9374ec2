import { stripVTControlCharacters } from 'node:util';
import type { AstroLoggerDestination } from 'astro';
import terminalLog from 'astro/logger/node';
import { hideSecrets, log } from '../platform/log.ts';

/** Sends what Astro has to say, such as the error that a page threw, to our own log. */
export default function astroLog(): AstroLoggerDestination {
  // `astro build` also loads this, unbundled, for its own progress.
  if (!import.meta.env) return terminalLog();
  return {
    write({ level, label, message }) {
      // Astro warns of what any visitor can cause, such as a POST to a route that takes none.
      log()[level === 'error' ? 'error' : 'debug']({ label }, hideSecrets(stripVTControlCharacters(message)));
    },
  };
}
