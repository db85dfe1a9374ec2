import type { APIRoute } from 'astro';
import { WORKER_LOADER } from '../features/offline/scripts.ts';

export const GET: APIRoute = () =>
  new Response(WORKER_LOADER, {
    headers: { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-cache' },
  });
