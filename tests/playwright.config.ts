import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { scratchFolder } from './support/folders.ts';
import { FIXED_CLOCK } from './support/today.ts';

const port = process.env.E2E_PORT ?? '4399';
const baseURL = `http://127.0.0.1:${port}`;

// Set once, so that the workers, which load this file again, make no folders of their own.
process.env.E2E_DATA ??= scratchFolder();

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: Number(process.env.E2E_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    // A worker would answer before page.route does. The offline tests allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      // Lets tests reach the site under a name that is not localhost.
      args: ['--host-resolver-rules=MAP freecell.test 127.0.0.1'],
    },
  },
  webServer: {
    command: `"${process.execPath}" src/cli/main.ts serve`,
    cwd: '..',
    url: `${baseURL}/healthz`,
    env: {
      ...FIXED_CLOCK,
      HOST: '127.0.0.1',
      PORT: port,
      DATABASE_URL: join(process.env.E2E_DATA, 'records.sqlite'),
    },
  },
});
