import type { APIRoute } from 'astro';
import { appManifest } from '../../features/offline/manifest.ts';

export const GET: APIRoute = ({ locals }) =>
  Response.json(appManifest(locals.locale, locals.t), {
    headers: { 'Content-Type': 'application/manifest+json', 'Cache-Control': 'public, max-age=86400' },
  });
