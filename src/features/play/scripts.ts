// Vite bundles a worker by itself, with no chunk shared. That gives one file for each language, which compresses best.
import en from './script/en.ts?worker&url';
import he from './script/he.ts?worker&url';
import nl from './script/nl.ts?worker&url';
import shell from './script/shell.ts?worker&url';
import type { Locale } from '../../ui/locales.ts';

export const SCRIPTS: Readonly<Record<Locale, string>> = { en, nl, he };

/** For the board that the service worker keeps, in every language. */
export const SHELL_SCRIPT: string = shell;
