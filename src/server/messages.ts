import { en } from './en/index.ts';
import { he } from './he/index.ts';
import type { Locale } from '../ui/locales.ts';
import { nl } from './nl/index.ts';

/** The English table is the type of the other two, so a missing translation does not compile. */
export type Messages = typeof en;

export const MESSAGES: Readonly<Record<Locale, Messages>> = { en, nl, he };
