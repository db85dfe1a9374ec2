export { default as LoadExport } from './LoadExport.astro';
export type { LoadProblem } from './handle-load.ts';
