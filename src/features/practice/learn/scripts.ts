// One file for each language, as for the board.
import en from './script/en.ts?worker&url';
import he from './script/he.ts?worker&url';
import nl from './script/nl.ts?worker&url';
import type { Locale } from '../../../ui/locales.ts';

export const LEARN_SCRIPTS: Readonly<Record<Locale, string>> = { en, nl, he };
