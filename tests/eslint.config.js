import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { FEATURES } from './dependencies/layout.js';

/** A feature's messages are `t.NAME`, so they need no import, and the dependency check cannot see them. */
function messagesOnlyOf(folder, allowed) {
  const others = FEATURES.map(({ name }) => name).filter((name) => !allowed.includes(name));
  const other = `/^(${others.join('|')})$/`;
  const pattern = [
    "VariableDeclarator:matches([init.name='t'], [init.property.name='t']) > ObjectPattern",
    "Property[key.name='t'] > ObjectPattern",
    "ObjectPattern[typeAnnotation.typeAnnotation.typeName.name='Messages']",
  ].join(', ');
  const selectors = [
    `MemberExpression:matches([object.name='t'], [object.property.name='t']):matches([property.name=${other}], [property.value=${other}])`,
    `:matches(${pattern}) > Property[key.name=${other}]`,
    `TSIndexedAccessType[objectType.typeName.name='Messages'][indexType.literal.value=${other}]`,
  ];
  const message = `${folder} may read only the messages of ${['ui', ...allowed].join(', ')}.`;
  return {
    files: [`src/${folder}/**/*.{ts,astro}`],
    rules: { 'no-restricted-syntax': ['error', ...selectors.map((selector) => ({ selector, message }))] },
  };
}

export const messagesByRank = [
  messagesOnlyOf('ui', []),
  ...FEATURES.map(({ name, lower }) => messagesOnlyOf(`features/${name}`, [...lower, name])),
];

export default defineConfig(
  { ignores: ['dist', '.astro', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  messagesByRank,
);
