import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: new URL('..', import.meta.url).pathname,
    include: ['tests/unit/**/*.test.ts', 'tests/released/*.test.ts'],
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
