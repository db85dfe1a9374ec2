/** The instant at which every test takes place. It is midday, so that no run reaches another date. */
export const TEST_NOW = '2026-06-10T12:00:00Z';

/** Added to the environment of a Node program, this starts its clock at that instant. */
export const FIXED_CLOCK = { TEST_NOW, NODE_OPTIONS: `--import=${new URL('clock.ts', import.meta.url)}` };
