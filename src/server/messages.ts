// Messages are found by their file names: `messages/nl.ts` in any feature, and two folders of `ui`.
import { globSync } from 'node:fs';
import { byLocale, LOCALES, type Locale } from '../ui/locales.ts';

/** From `src`. The middleware must spell it out again, because Vite reads that at build time. */
export const MESSAGE_FILES = '{ui/{messages,game-messages},features/**/messages}/*.ts';

/** Joins each language's modules, which are given by their paths. */
export const gatherMessages = (
  modules: Readonly<Record<string, object>>,
): Readonly<Record<Locale, Messages>> =>
  byLocale((locale) => {
    const own = Object.entries(modules).filter(([path]) => path.endsWith(`/${locale}.ts`));
    return Object.assign({}, ...own.map(([, tables]) => tables)) as Messages;
  });

/** A module for the type checker, in which a language that lacks a file, a table or a sentence is an error. */
export function completenessCheck(source: string): string {
  const english = globSync(MESSAGE_FILES, { cwd: source }).filter((name) => name.endsWith('/en.ts'));
  const checks = LOCALES.map((locale) => {
    const files = english.map((name) => JSON.stringify(source + name.replace(/en\.ts$/, `${locale}.ts`)));
    return `export const ${locale} = (all: ${files.map((file) => `typeof import(${file})`).join(' & ')}): Messages => all;\n`;
  });
  return checks.join('');
}
