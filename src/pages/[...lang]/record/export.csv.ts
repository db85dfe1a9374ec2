import type { APIRoute } from 'astro';
import { exportRecord } from '../../../features/records/export.ts';

export const GET: APIRoute = ({ locals }) => exportRecord(locals, 'csv');
