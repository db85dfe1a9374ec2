import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ARTICLE_PAGES } from '../../../../src/ui/frame/navigation.ts';
import { LOCALES } from '../../../../src/ui/locales.ts';

const CONTENT = new URL('../../../../content/', import.meta.url);
const NAMES = ['home', 'privacy', ...ARTICLE_PAGES];

/** What no translation may change: the headings' levels, list items, table rows, figures and links. */
function skeleton(locale, name) {
  const text = readFileSync(new URL(`${locale}/${name}.mdx`, CONTENT), 'utf8');
  const all = (pattern) => [...text.matchAll(pattern)].map(([found]) => found);
  return {
    blocks: all(/^(?:#+|-|\d\.|\|) /gm),
    figures: all(/<(?!Card |Era )[A-Z][^>]*>/g),
    cards: all(/<Card [^>]*>/g).sort(),
    links: all(/\]\([^)#]*/g),
    code: all(/`[^`]+`/g).filter((code, index, codes) => codes.indexOf(code) === index),
  };
}

describe.each(LOCALES.filter((locale) => locale !== 'en'))('%s', (locale) => {
  test('has every article and no other', () => {
    expect(readdirSync(new URL(locale, CONTENT)).sort()).toEqual(NAMES.map((name) => `${name}.mdx`).sort());
  });

  test.each(NAMES)('%s is built as the English is', (name) => {
    const english = skeleton('en', name);
    // A printed address keeps the reader's language.
    const code = english.code.map((text) => text.replace(/^`\//, `\`/${locale}/`));
    expect(skeleton(locale, name)).toEqual({ ...english, code });
  });
});
