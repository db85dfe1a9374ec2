import { buildSiteIfStale, compileIfStale } from './build.js';
import { provideChromium } from './chromium.js';
import { run } from './programs.js';
import { runTool } from './tools.js';

/** Without `--project` it runs both the unit and the integration tests. @param {string[]} args */
const nodeTests = (args) => runTool('vitest', ['run', '--config', 'tests/vitest.config.ts', ...args]);

/** @param {string[]} args */
async function browserTests(args) {
  const env = { CHROMIUM_PATH: await provideChromium() };
  await runTool('playwright', ['test', '--config', 'tests/playwright.config.ts', ...args], env);
}

/** @param {(args: string[]) => Promise<void>} script */
const onBuiltSite = (script) => async (/** @type {string[]} */ args) => {
  await buildSiteIfStale();
  await script(args);
};

/** What each npm script does, once dependencies are installed. @type {Record<string, (args: string[]) => Promise<void>>} */
export const NPM_SCRIPTS = {
  dev: (args) => runTool('astro', ['dev', ...args]),
  build: buildSiteIfStale,
  prepare: onBuiltSite(compileIfStale),
  test: onBuiltSite(async () => {
    await nodeTests([]);
    await browserTests([]);
  }),
  'test:unit': onBuiltSite((args) => nodeTests(['--project=unit', ...args])),
  'test:integration': onBuiltSite((args) => nodeTests(['--project=integration', ...args])),
  'test:browser': onBuiltSite(browserTests),
  'test:compat': onBuiltSite((args) =>
    runTool('vitest', ['run', '--config', 'tests/browsers/vitest.config.ts', ...args]),
  ),
  'test:deploy': onBuiltSite(async (args) => {
    await compileIfStale();
    await runTool('vitest', ['run', '--config', 'tests/deploy/vitest.config.ts', ...args]);
  }),
  'test:reference': (args) =>
    runTool('vitest', ['run', '--config', 'tests/reference/vitest.config.ts', ...args]),
  bench: onBuiltSite((args) => run(process.execPath, ['tests/bench/run.ts', ...args])),
  format: () => runTool('prettier', ['--write', '--log-level=warn', '.']),
  async check() {
    await runTool('prettier', ['--check', '.']);
    await run(process.execPath, ['tests/dependencies/check.js']);
    await runTool('knip', ['--config', 'tests/knip.config.js']);
    await runTool('astro', ['check']);
    await runTool('eslint', ['--config', 'tests/eslint.config.js', '--max-warnings=0', '.']);
  },
};
