import type { APIRoute } from 'astro';
import { robotsText } from '../ui/crawlers.ts';

export const GET: APIRoute = ({ locals }) =>
  new Response(robotsText(locals.origin), { headers: { 'Content-Type': 'text/plain; charset=utf-8' } });
