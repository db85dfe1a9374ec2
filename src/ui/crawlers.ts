import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { SitemapStream } from 'sitemap';
import { LOCALES, localPath } from './locales.ts';

/** Lists each path once for each language, with the others as its alternates. */
export function sitemapXml(origin: string, paths: readonly string[]): Promise<string> {
  const entries = paths.flatMap((path) => {
    const versions = LOCALES.map((lang) => ({ lang, url: origin + localPath(lang, path) }));
    const links = [...versions, { lang: 'x-default', url: origin + localPath('en', path) }];
    return versions.map(({ url }) => ({ url, links }));
  });
  const xmlns = { xhtml: true, news: false, image: false, video: false };
  return text(Readable.from(entries).pipe(new SitemapStream({ xmlns })));
}

/**
 * A crawler would never finish the side lines of an analysis, or the mixes of the finder's filters. A shared game must
 * stay open for a chat's preview, so its own page says not to index or follow it.
 */
const ENDLESS_QUERIES = ['try=', 'deals/find?', 'deals/find/?'];

/** Paths that are personal, or that only the board's script has a use for. */
const CLOSED_PATHS = ['/record', '/settings', '/fragments/', '/offline'];

export function robotsText(origin: string): string {
  const closed = [
    ...ENDLESS_QUERIES.map((query) => `/*${query}`),
    ...LOCALES.flatMap((locale) => CLOSED_PATHS.map((path) => localPath(locale, path))),
  ];
  const rules = closed.map((pattern) => `Disallow: ${pattern}\n`).join('');
  return `User-agent: *\n${rules}\nSitemap: ${origin}/sitemap.xml\n`;
}
