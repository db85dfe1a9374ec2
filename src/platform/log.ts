import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Config } from './config.ts';

/** Takes the password, the query, a deal's number and a challenge's id out of any address in the text. */
export const hideSecrets = (text: string): string =>
  text
    .replace(/(:\/\/[^\s:/@]*:)\S*@/g, '$1***@')
    .replace(/\?\w+=\S*/g, '?***')
    .replace(/(\/challenge\/)[\w%]+|(\/deals\/)-?\d+/g, '$1$2***');

/** Only these fields are kept: a driver's error may also carry its connection settings or a row's values. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: hideSecrets(String(error)) };
  const { name, message, stack, code } = error as NodeJS.ErrnoException;
  return { type: name, code, message: hideSecrets(message), stack: stack && hideSecrets(stack) };
}

/** JSON lines on stderr. Pass an error as `err`; never pass a cookie, a path, a query, a body or a visitor's address. */
export const createLog = (level: Config['logLevel']): Logger =>
  pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (name) => ({ level: name }) },
      serializers: { err: describeError },
    },
    // A log that cannot be written, as on a full disk, must neither end the site nor fill its memory.
    destination({ dest: process.stderr.fd, sync: true, maxLength: 2 ** 20 }).on('error', () => {}),
  );
