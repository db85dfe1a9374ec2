// The layout of src/ that docs/architecture.md describes. The dependency check and the linter both read it.

/** Each imports only from those before it. */
export const LAYERS = [
  'engine',
  'formats',
  'solver',
  'survey',
  'picture',
  'platform',
  'ui',
  'features',
  'pages',
  'server',
  'cli',
];

/** A feature imports, and reads the messages of, lower ranks only. */
export const RANKS = [
  ['board', 'records', 'settings'],
  ['challenges', 'coach', 'daily', 'deals', 'offline'],
  ['analysis', 'play', 'practice', 'solve'],
  ['articles', 'exports', 'home'],
  ['record-page'],
];

/** Packages that do no I/O and run anywhere, so that templates, view models and scripts may reach them. */
export const PURE_PACKAGES = ['escape-html'];

/** Every visitor downloads these, so keep them small. */
export const BROWSER_PACKAGES = ['htmx.org', 'idb-keyval', 'workbox-[a-z-]+'];

export const FEATURES = RANKS.flatMap((names, rank) =>
  names.map((name) => ({ name, lower: RANKS.slice(0, rank).flat() })),
);
