import type { APIRoute } from 'astro';
import { handleNext } from '../../../features/practice/puzzles/handle-practice.ts';

export const GET: APIRoute = async ({ locals, redirect }) => redirect(locals.href(await handleNext(locals)));
