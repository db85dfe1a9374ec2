// Finds files, exports and packages that nothing uses. An entry is what something other than an import starts.
export default {
  entry: [
    'content/**/*.mdx',
    'src/cli/{main.ts,npm-script.js}',
    'src/**/{*-,}worker.ts',
    'src/features/practice/puzzles/making/make.ts',
    'tests/**/*.{test,spec,config}.{js,ts}',
    'tests/bench/{*,picture/read-one,server/stopwatch,solver/train,solver/tune}.ts',
    'tests/dependencies/layout.js',
    'tests/released/make/{main,second}.ts',
    'tests/support/faulty-jobs.ts',
  ],
  project: ['src/**/*.{astro,js,ts}', 'tests/**/*.{js,ts}', 'content/**/*.mdx'],
  compilers: {
    // Knip's own reader misses a <script src>.
    astro: (text) =>
      [
        /^---$(.*?)^---$/ms.exec(text)?.[1],
        ...[...text.matchAll(/<script src="(.*?)"|<script>(.*?)<\/script>/gs)].map(
          ([, file, code]) => code ?? `import '${file}';`,
        ),
      ].join('\n'),
  },
  // A type that an exported function takes or gives may be exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // `astro check` loads the first, and `createRequire` the second.
  ignoreDependencies: ['@astrojs/check', '@mdn/browser-compat-data'],
  // The binaries are Debian's, and the subpaths are resolved at run time, to find the package's own files.
  exclude: ['binaries', 'subpaths'],
};
