import mdx from '@astrojs/mdx';
import node from '@astrojs/node';
import { defineConfig, passthroughImageService } from 'astro/config';
import manifest from './package.json' with { type: 'json' };
import { BUILD_TARGETS, colorMixFallback, lowerScripts } from './src/server/browsers.ts';
import { ADAPTER_BODY_BYTES } from './src/platform/form.ts';
import { freecellSite } from './src/server/integration.ts';

export default defineConfig({
  output: 'server',
  // src/server wraps the handler. Pages are small, so streaming would only add chunks.
  // Each route has its own limit on a body, in src/platform/form.ts.
  adapter: node({
    mode: 'middleware',
    bodySizeLimit: ADAPTER_BODY_BYTES,
    experimentalDisableStreaming: true,
  }),
  integrations: [mdx(), freecellSite(Object.keys(manifest.dependencies)), lowerScripts],
  server: { host: process.env.HOST || '127.0.0.1', port: Number(process.env.PORT) || 4321 },
  compressHTML: true,
  session: false,
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  // The wrapper filters forwarded headers, and the middleware has its own check of the origin.
  security: { allowedDomains: [{}], checkOrigin: false },
  // The content security policy allows no inline style or script.
  markdown: { syntaxHighlight: false },
  build: { inlineStylesheets: 'never' },
  vite: {
    build: { assetsInlineLimit: 0, cssTarget: BUILD_TARGETS },
    css: { postcss: { plugins: [colorMixFallback] } },
    worker: {
      format: 'es',
      rolldownOptions: {
        transform: { target: BUILD_TARGETS },
        // htmx's advice to developers is left out. Its errors stay.
        treeshake: { moduleSideEffects: false, manualPureFunctions: ['console.log', 'console.warn'] },
        output: { comments: false },
      },
    },
  },
});
