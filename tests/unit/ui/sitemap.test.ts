import { expect, test } from 'vitest';
import { sitemapXml } from '../../../src/ui/crawlers.ts';

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(' '));

test('each page is listed in each language, with every alternate', async () => {
  const xml = await sitemapXml('https://f.example', ['/', '/rules']);
  expect(all(xml, /<loc>https:\/\/f\.example(.*?)<\/loc>/g)).toEqual([
    '/',
    '/nl',
    '/he',
    '/rules',
    '/nl/rules',
    '/he/rules',
  ]);
  const entries = all(xml, /<url>(.*?)<\/url>/g).filter((entry) => entry.includes('rules'));
  expect(entries).toHaveLength(3);
  for (const entry of entries) {
    expect(all(entry, /hreflang="(.*?)" href="https:\/\/f\.example(.*?)"/g)).toEqual([
      'en /rules',
      'nl /nl/rules',
      'he /he/rules',
      'x-default /rules',
    ]);
  }
});

test('an odd host name stays text', async () => {
  const xml = await sitemapXml('http://a&b"c', ['/']);
  expect(xml).toContain('<loc>http://a&amp;b"c/</loc>');
  expect(xml).toContain('href="http://a&amp;b&quot;c/"');
});
