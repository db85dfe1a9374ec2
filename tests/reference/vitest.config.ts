import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need fc-solve and files from elsewhere.
export default defineConfig({
  test: {
    include: ['tests/reference/*.test.ts'],
    // Node loads the source, as in ../vitest.config.ts.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    setupFiles: ['tests/support/templates.ts'],
    testTimeout: 120_000,
  },
});
