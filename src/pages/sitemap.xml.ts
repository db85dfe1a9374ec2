import type { APIRoute } from 'astro';
import { sitemapXml } from '../ui/crawlers.ts';
import { ARTICLE_PAGES } from '../ui/frame/navigation.ts';

const PATHS = [
  '',
  ...ARTICLE_PAGES,
  'daily/calendar',
  'deals/find',
  'learn',
  'practice',
  'solve',
  'privacy',
].map((page) => `/${page}`);

export const GET: APIRoute = async ({ locals }) =>
  new Response(await sitemapXml(locals.origin, PATHS), {
    headers: { 'Content-Type': 'application/xml; charset=utf-8' },
  });
