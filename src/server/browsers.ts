// The oldest browsers that the site supports, and what the build does for them. tests/browsers holds it to this list.
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'postcss';

/** The Firefox is an ESR, and the Chromium is of the same age. */
export const OLDEST_BROWSERS = { safari: 16, ios: 16, firefox: 140, chrome: 138 };

export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`);

/** Astro sets the browser's target to `esnext` after it has read the configuration. */
export const lowerScripts: AstroIntegration = {
  name: 'lower-scripts',
  hooks: {
    'astro:build:setup': ({ updateConfig }) =>
      updateConfig({ environments: { client: { build: { target: BUILD_TARGETS } } } }),
  },
};

const MIX = /color-mix\(in \w+, (\S+) (\d+)%, (var\([\w-]+\)|[#\w]+)\)/g;

/** Lightning CSS cannot lower a mix of variables, so Safari before 16.2 gets one of the two colours. */
export const colorMixFallback: Plugin = {
  postcssPlugin: 'color-mix-fallback',
  Once(root, { AtRule }) {
    root.walkDecls((declaration) => {
      const value = declaration.value.replace(MIX, (_, first: string, share: string, second: string) =>
        Number(share) >= 40 ? first : second,
      );
      if (value === declaration.value) return;
      const older = new AtRule({ name: 'supports', params: 'not (color: color-mix(in srgb, red, red))' });
      declaration.parent?.append(older.append(declaration.clone({ value })));
    });
  },
};
