import { expect, test } from 'vitest';
import { sitemapXml } from '../../../src/ui/crawlers.ts';

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(' '));

test('each page is listed in each language, with every alternate', () => {
  const xml = sitemapXml('https://f.example', ['/', '/rules']);
  expect(all(xml, /<loc>https:\/\/f\.example(.*?)<\/loc>/g)).toEqual([
    '/',
    '/nl',
    '/he',
    '/rules',
    '/nl/rules',
    '/he/rules',
  ]);
  for (const entry of all(xml, /<url>(.*rules.*)<\/url>/g)) {
    expect(all(entry, /hreflang="(.*?)" href="https:\/\/f\.example(.*?)"/g)).toEqual([
      'en /rules',
      'nl /nl/rules',
      'he /he/rules',
      'x-default /rules',
    ]);
  }
});

test('an odd host name stays text', () => {
  expect(sitemapXml('http://a&b"c', ['/'])).toContain('<loc>http://a&#38;b&#34;c/</loc>');
});
