import type { APIRoute } from 'astro';
import { dailyPath } from '../../../features/daily/daily-win.ts';

export const GET: APIRoute = async ({ redirect, locals }) => redirect(locals.href(await dailyPath(locals)));
