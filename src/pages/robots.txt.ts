import type { APIRoute } from 'astro';
import { robotsText } from '../ui/crawlers.ts';
import { publicOrigin } from '../platform/visit.ts';

export const GET: APIRoute = ({ url }) =>
  new Response(robotsText(publicOrigin(url)), { headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
