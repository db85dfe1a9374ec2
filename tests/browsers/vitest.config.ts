import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need Firefox and WebKit. The limits guard against hangs.
export default defineConfig({
  test: {
    include: ['tests/browsers/*.test.ts'],
    maxWorkers: 1,
    testTimeout: 480_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
