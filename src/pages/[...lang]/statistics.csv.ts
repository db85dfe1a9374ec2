import type { APIRoute, GetStaticPaths } from 'astro';
import { surveyCsv } from '../../features/articles/survey/csv.ts';
import { surveyedDeals } from '../../survey/results.ts';
import { LOCALES } from '../../ui/locales.ts';

export const prerender = true;

export const getStaticPaths: GetStaticPaths = () =>
  LOCALES.map((locale) => ({ params: { lang: locale === 'en' ? undefined : locale } }));

export const GET: APIRoute = () =>
  new Response(surveyCsv(surveyedDeals()), { headers: { 'Content-Type': 'text/csv; charset=utf-8' } });
