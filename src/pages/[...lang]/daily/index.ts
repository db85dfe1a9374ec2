import type { APIRoute } from 'astro';
import { dailyDeal } from '../../../survey/days.ts';

export const GET: APIRoute = ({ redirect, locals }) =>
  redirect(locals.href(`/play?deal=${dailyDeal(new Date(locals.now()))}`));
