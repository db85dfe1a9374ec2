import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Found by name, because this code also runs from the Astro bundle, at another depth. */
const packageRoot = dirname(createRequire(import.meta.url).resolve('#package'));

export const packageFile = (...parts: string[]): string => join(packageRoot, ...parts);

/**
 * A module for a worker thread, such as `solver/worker`. A checkout runs the TypeScript source; an installed
 * package has the compiled file only, since Node strips no types under node_modules.
 */
export function moduleFile(name: string): string {
  const source = packageFile('src', `${name}.ts`);
  return existsSync(source) ? source : packageFile('dist', 'node', `${name}.js`);
}
