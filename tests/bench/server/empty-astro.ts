import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../../src/platform/package-files.ts';
import { startSite } from '../../support/site.ts';

const CONFIG = `import node from '@astrojs/node';
export default { output: 'server', session: false, adapter: node({ mode: 'standalone' }) };`;

/** The peer: Astro and its Node adapter as they come, with one endpoint that does nothing. */
export function startEmptyAstro(folder: string) {
  mkdirSync(join(folder, 'src/pages'), { recursive: true });
  symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'astro.config.mjs'), CONFIG);
  writeFileSync(join(folder, 'src/pages/index.js'), `export const GET = () => new Response('');`);
  execFileSync(process.execPath, [packageFile('node_modules/astro/bin/astro.mjs'), 'build'], {
    cwd: folder,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
  });
  return startSite({ HOST: '127.0.0.1' }, [process.execPath, join(folder, 'dist/server/entry.mjs')]);
}
