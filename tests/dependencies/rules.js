// Rules for dependency-cruiser. It sees X.astro and X.css as X.astro.ts and X.css.ts: see check.js.
import { BROWSER_PACKAGES, FEATURES, LAYERS, PURE_PACKAGES } from './layout.js';

const oneOf = (names) => `(${names.join('|')})`;
const packages = (names) => `^${oneOf(names)}($|/)`;
const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const PACKAGE = '^(?!src/)';
const ENTRY = '^src/features/[^/]+/(index|browser|shared|store)\\.ts$';
const SHARED = '^src/features/[^/]+/shared\\.ts$';
const SERVER_ENTRY = '^src/features/[^/]+/index\\.ts$';
const ASTRO = '\\.astro\\.ts$';
const CSS = '\\.css\\.ts$';
const TEMPLATE = `^src/(ui|features)/.*${ASTRO}`;
const ARTICLES = '^src/features/articles/';
const VIEW = '-view\\.ts$';
const SCRIPT = '/script/';
const BROWSER = [SCRIPT, '^src/features/[^/]+/browser\\.ts$'];
const LOADED_SURVEY = '^src/survey/(results|new-deal)\\.ts$';
const SERVER_ONLY = [PACKAGE, '^src/platform/', '/handle-[^/]+$', '/store(/|\\.ts$)'];

const layers = LAYERS.map((layer, index) =>
  rule(
    'layer',
    `Layers import downwards only: ${LAYERS.join(' < ')}.`,
    { path: `^src/${layer}/` },
    { path: '^src/', pathNot: `^src/${oneOf(LAYERS.slice(0, index + 1))}/` },
  ),
);

const ranks = FEATURES.map(({ name, lower }) =>
  rule(
    'rank',
    'A feature imports only lower ranks, which tests/dependencies/layout.js lists.',
    { path: `^src/features/${name}/` },
    { path: '^src/features/', pathNot: `^src/features/${oneOf([name, ...lower])}/` },
  ),
);

const throughEntry = (from, allowed) =>
  rule(
    'entry',
    'A feature imports another through its index.ts, browser.ts, shared.ts or store.ts. A stylesheet may import a stylesheet.',
    { path: '^src/features/([^/]+)/', ...from },
    { path: '^src/features/', pathNot: ['^src/features/$1/', allowed] },
  );

/** These count imports of types too. */
export const STRUCTURE = [
  ...layers,
  ...ranks,
  throughEntry({ pathNot: CSS }, ENTRY),
  throughEntry({ path: `^src/features/([^/]+)/.*${CSS}` }, CSS),
  rule(
    'unlisted',
    'Give this folder a layer or a rank in tests/dependencies/layout.js.',
    {
      path: '^src/[^/]+/',
      pathNot: [
        `^src/${oneOf(LAYERS.filter((layer) => layer !== 'features'))}/`,
        `^src/features/${oneOf(FEATURES.map(({ name }) => name))}/`,
      ],
    },
    {},
  ),
  rule('engine', 'The engine imports nothing.', { path: '^src/engine/' }, { path: PACKAGE }),
  rule(
    'pure',
    'Formats and the solver run anywhere: no Node and no packages.',
    { path: '^src/(formats|solver)/' },
    { path: PACKAGE },
  ),
  rule(
    'advice',
    'Ask through advise() in features/records, which marks the help.',
    { pathNot: '^src/features/records/advice\\.ts$' },
    { path: '^src/platform/find-win\\.ts$' },
  ),
  rule('cycle', 'Move what both need into a file of its own.', {}, { circular: true }),
  rule(
    'script-import',
    'Browser code is for other browser code, or for a <script src>.',
    { pathNot: BROWSER },
    { path: BROWSER, dependencyTypesNot: ['require', 'type-only'] },
  ),
];

const templates = (from, allowed) => ({
  rule: rule(
    'template',
    'A template imports only pure code, view models, templates and entry files.',
    { path: TEMPLATE, ...from },
    { path: [...SERVER_ONLY, '^src/solver/', LOADED_SURVEY], pathNot: packages(allowed), reachable: true },
  ),
  trusted: [VIEW, SERVER_ENTRY, SCRIPT],
});

/**
 * What each role may not reach, by any chain of imports of values. The chain is not followed into `trusted`, which is
 * allowed whatever it imports.
 */
export const ROLES = [
  templates({ pathNot: ARTICLES }, PURE_PACKAGES),
  // The articles are Astro's content, and the figures inside one are handed no view model.
  templates({ path: `${ARTICLES}.*${ASTRO}` }, [...PURE_PACKAGES, 'astro:content']),
  {
    rule: rule(
      'view',
      'A view model does no I/O. It imports only pure code and the loaded survey.',
      { path: VIEW },
      { path: [...SERVER_ONLY, ASTRO], pathNot: packages(PURE_PACKAGES), reachable: true },
    ),
    trusted: [LOADED_SURVEY],
  },
  {
    rule: rule(
      'shared',
      'A shared.ts runs on the server and in the browser, so it imports only pure code.',
      { path: SHARED },
      { path: [...SERVER_ONLY, ASTRO], pathNot: packages(PURE_PACKAGES), reachable: true },
    ),
    trusted: [],
  },
  {
    rule: rule(
      'browser',
      'Browser code imports only pure code and the packages in tests/dependencies/layout.js.',
      { path: BROWSER },
      {
        path: [...SERVER_ONLY, ASTRO],
        pathNot: packages([...PURE_PACKAGES, ...BROWSER_PACKAGES]),
        reachable: true,
      },
    ),
    trusted: [],
  },
];
