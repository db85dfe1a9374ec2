import type { APIRoute } from 'astro';
import { samplePools } from '../../features/offline/handle-offline.ts';

export const GET: APIRoute = () => Response.json(samplePools());
