import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { AstroIntegration, HookParameters } from 'astro';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { completenessCheck } from './messages.ts';
import { type Services, startServices, stopServices } from './services.ts';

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

/** Gives the dev server its services, as the wrapper does for the built site. */
function serveInDevelopment({ server }: HookParameters<'astro:server:setup'>): void {
  const config = readConfig(process.env);
  if (!config.ok) throw new Error(config.error.join('\n'));
  let starting: Promise<Services> | undefined;
  server.httpServer?.once('close', () => void starting?.then(stopServices));
  server.middlewares.use((request, _response, next) => {
    // Not before the first request, since a build sets up a dev server too.
    starting ??= startServices(config.value, createLog(config.value.logLevel));
    starting.then((services) => {
      Reflect.set(request, Symbol.for('astro.locals'), { ...services });
      next();
    }, next);
  });
}

export const freecellSite = (dependencies: string[]): AstroIntegration => ({
  name: 'freecell-site',
  hooks: {
    'astro:config:setup': ({ command, config, createCodegenDir, updateConfig }) => {
      writeFileSync(
        new URL('messages.ts', createCodegenDir()),
        completenessCheck(fileURLToPath(config.srcDir)),
      );
      if (command !== 'build') return;
      updateConfig({
        logger: { entrypoint: new URL('astro-log.ts', import.meta.url) },
        // All but these is bundled, so that an installed site needs neither Astro nor its build tools.
        vite: { ssr: { noExternal: true, external: dependencies } },
      });
    },
    'astro:server:setup': serveInDevelopment,
    'astro:build:done': ({ dir }) => {
      // Astro moves the scripts that a page names, but not the parts that those load later.
      const leftBehind = new URL('../server/_astro', dir);
      cpSync(leftBehind, new URL('_astro', dir), { recursive: true });
      rmSync(leftBehind, { recursive: true });
      precompress(fileURLToPath(dir));
    },
  },
});
