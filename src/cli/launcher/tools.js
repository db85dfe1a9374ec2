import { delimiter, dirname } from 'node:path';
import { packagePath } from './package.js';
import { run, runStep } from './programs.js';

/** The script of a tool in node_modules. They are run with this Node, whichever one is on PATH. */
const SCRIPTS = {
  astro: 'astro/bin/astro.mjs',
  eslint: 'eslint/bin/eslint.js',
  knip: 'knip/bin/knip.js',
  playwright: 'playwright/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vitest: 'vitest/vitest.mjs',
};

/** @param {typeof run} runner */
const toolRunner =
  (runner) =>
  /**
   * @param {keyof typeof SCRIPTS} tool
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} [env]
   */
  (tool, args, env) =>
    runner(process.execPath, [packagePath(`node_modules/${SCRIPTS[tool]}`), ...args], {
      env: {
        ...process.env,
        PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}`,
        ASTRO_TELEMETRY_DISABLED: '1',
        ...env,
      },
    });

export const runTool = toolRunner(run);

export const runToolStep = toolRunner(runStep);
