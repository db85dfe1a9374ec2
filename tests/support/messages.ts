import { globSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gatherMessages, MESSAGE_FILES } from '../../src/server/messages.ts';

const source = fileURLToPath(new URL('../../src/', import.meta.url));
const files = globSync(MESSAGE_FILES, { cwd: source });

/** The tables of every language, found as the site finds them. */
export const MESSAGES = gatherMessages(
  Object.fromEntries(await Promise.all(files.map(async (name) => [name, await import(source + name)]))),
);
