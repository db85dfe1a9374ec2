import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { FIXED_CLOCK } from './support/today.ts';

const root = new URL('..', import.meta.url).pathname;

export default defineConfig({
  test: {
    root,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      // These start a server or a database.
      {
        extends: true,
        test: { name: 'integration', include: ['tests/{integration,released}/**/*.test.ts'] },
      },
    ],
    // Node loads the source itself, as it does in production. Vite's wrappers slow the engine's inner loops down.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    setupFiles: ['tests/support/templates.ts'],
    // Programs that a test starts inherit these. The cache saves each from stripping the same types again.
    env: { ...FIXED_CLOCK, NODE_COMPILE_CACHE: `${root}node_modules/.cache/compiled` },
    maxWorkers: availableParallelism(),
    isolate: false,
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
