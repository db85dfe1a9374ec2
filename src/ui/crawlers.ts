import { type Locale, LOCALES, localPath } from './locales.ts';

/** Without a configured address the origin comes from the request, and a host name may hold `&` or a quote. */
const escapeXml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Lists each path once for each language, with the others as its alternates. */
export function sitemapXml(origin: string, paths: readonly string[]): string {
  const entries = paths.flatMap((path) => {
    const address = (locale: Locale): string => escapeXml(origin + localPath(locale, path));
    const alternate = (hreflang: string, locale: Locale): string =>
      `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${address(locale)}"/>`;
    const alternates =
      LOCALES.map((locale) => alternate(locale, locale)).join('') + alternate('x-default', 'en');
    return LOCALES.map((locale) => `<url><loc>${address(locale)}</loc>${alternates}</url>`);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}

/** Every position has an address, so a crawler that followed these would never finish. */
const ENDLESS_QUERIES = ['moves=', 'board='];

/** Paths that are personal, or that only the board's script has a use for. */
const CLOSED_PATHS = ['/record', '/settings', '/fragments/'];

export function robotsText(origin: string): string {
  const closed = [
    ...ENDLESS_QUERIES.map((query) => `/*${query}`),
    ...LOCALES.flatMap((locale) => CLOSED_PATHS.map((path) => localPath(locale, path))),
  ];
  const rules = closed.map((pattern) => `Disallow: ${pattern}\n`).join('');
  return `User-agent: *\n${rules}\nSitemap: ${origin}/sitemap.xml\n`;
}
