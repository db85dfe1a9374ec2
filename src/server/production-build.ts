import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { AstroIntegration } from 'astro';

const TEXT_FILES = '**/*.{css,csv,html,ico,js,json,svg,txt,webmanifest,xml}';

/** Compresses each text file as hard as it can, which would be too slow for a request. */
function precompress(folder: string): void {
  for (const name of globSync(TEXT_FILES, { cwd: folder })) {
    const file = join(folder, name);
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(content));
    writeFileSync(`${file}.gz`, gzipSync(content, { level: constants.Z_BEST_COMPRESSION }));
  }
}

/** What the wrapper needs from `astro build`, and the dev server does not. */
export const productionBuild = (dependencies: string[]): AstroIntegration => ({
  name: 'production-build',
  hooks: {
    'astro:config:setup': ({ command, updateConfig }) => {
      if (command !== 'build') return;
      updateConfig({
        logger: { entrypoint: new URL('astro-log.ts', import.meta.url) },
        // All but these is bundled, so that an installed site needs neither Astro nor its build tools.
        vite: { ssr: { noExternal: true, external: dependencies } },
      });
    },
    'astro:build:done': ({ dir }) => precompress(fileURLToPath(dir)),
  },
});
