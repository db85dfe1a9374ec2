import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES, LOCALES } from '../../../src/ui/locales.ts';

// A stylesheet may tune a language's type, and no language needs that.
const sources = globSync(['src/**/*.{astro,js,ts}', 'astro.config.mjs']);

test.each(LOCALES.filter((locale) => locale !== 'en'))('only its own files and its row name %s', (locale) => {
  const mention = new RegExp(`['"]${locale}['"]|/${locale}\\.ts['"]|\\b${locale}: |${LANGUAGES[locale].tag}`);
  const naming = sources.filter(
    (file) => basename(file) !== `${locale}.ts` && mention.test(readFileSync(file, 'utf8')),
  );
  expect(naming).toEqual(['src/ui/locales.ts']);
});
