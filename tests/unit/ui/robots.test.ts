import { expect, test } from 'vitest';
import { robotsText } from '../../../src/ui/crawlers.ts';

const text = robotsText('https://freecell.example');
const patterns = [...text.matchAll(/^Disallow: (.+)$/gm)].map(
  ([, pattern]) => new RegExp(`^${pattern.replaceAll('?', '\\?').replaceAll('*', '.*')}`),
);
const isClosed = (path) => patterns.some((pattern) => pattern.test(path));

test.each([
  '/analysis?deal=1&try=Wa',
  '/deals/find?fewest=0',
  '/he/deals/find?page=2',
  '/record',
  '/nl/record/export.json',
  '/he/settings',
  '/nl/fragments/board',
])('crawlers are kept out of %s', (path) => expect(isClosed(path)).toBe(true));

test.each([
  '/',
  '/nl',
  '/play?deal=1',
  '/play?deal=1&moves=abc',
  '/he/play?board=abc',
  '/he/supermoves',
  '/supermoves?cells=2',
  '/deals/617',
  '/deals/find',
  '/preview.jpg',
])('crawlers may read %s', (path) => expect(isClosed(path)).toBe(false));

test('the sitemap is named by its public address', () => {
  expect(text).toContain('\nSitemap: https://freecell.example/sitemap.xml\n');
});
