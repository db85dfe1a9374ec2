import type { APIRoute } from 'astro';
import { ARTICLE_PAGES } from '../ui/frame/navigation.ts';
import { sitemapXml } from '../ui/crawlers.ts';
import { publicOrigin } from '../platform/visit.ts';

const PATHS = ['', ...ARTICLE_PAGES, 'daily/calendar', 'solve', 'privacy'].map((page) => `/${page}`);

export const GET: APIRoute = ({ url }) =>
  new Response(sitemapXml(publicOrigin(url), PATHS), {
    headers: { 'Content-Type': 'application/xml; charset=utf-8' },
  });
