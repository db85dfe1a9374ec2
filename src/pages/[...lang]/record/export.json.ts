import type { APIRoute } from 'astro';
import { exportRecord } from '../../../features/exports/handle-export.ts';

export const GET: APIRoute = ({ locals }) => exportRecord(locals, 'json');
