import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { PREFERENCE_CHOICES } from '../../src/features/settings/preferences.ts';
import { Environment } from '../../src/platform/config.ts';
import { packageFile } from '../../src/platform/package-files.ts';
import { freecell } from '../support/run-freecell.ts';

const read = (path) => readFileSync(packageFile(path), 'utf8');
const PAGES = ['README.md', ...globSync('docs/*.md', { cwd: packageFile('.') })];
const prose = (path) => read(path).replace(/```.*?```/gs, '');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const section = (path, heading) =>
  prose(path)
    .split(/^#+ /m)
    .find((part) => part.startsWith(`${heading}\n`));
/** The code in the first column of a text's tables. */
const firstColumn = (text) => matches(text, /^\|([^|]*)\|/gm).flatMap((cell) => matches(cell, /`([^`]+)`/g));

test.each(PAGES)('every link and anchor in %s leads somewhere', (page) => {
  const broken = matches(prose(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(packageFile(target))) return true;
    return anchor && !matches(prose(target), /^#+ (.*)$/gm).some((heading) => slug(heading) === anchor);
  });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page}`))).toEqual([]);
});

test('the manual has every route, and none that is gone', () => {
  const routes = globSync('**/*.{astro,ts}', { cwd: packageFile('src/pages') })
    .map((file) => `/${file.replace(/^\[\.\.\.lang\]\/|\.(astro|ts)$/g, '').replace(/\/?index$/, '')}`)
    .filter((route) => !/^\/(fragments|offline|worker|404|500)\b/.test(route));
  expect(firstColumn(section('docs/link-format.md', 'Addresses')).sort()).toEqual(
    [...routes, '/healthz', '/readyz'].sort(),
  );
});

test('the manual has every command, and none that is gone', async () => {
  const commands = matches(
    (await freecell(['--help'])).stdout.split('Commands:')[1],
    /^ {2}(?!help)([a-z]+)/gm,
  );
  expect(matches(prose('docs/command-line.md'), /^## `([a-z]+)/gm).sort()).toEqual(commands.sort());
});

test('the manual has every setting, and none that is gone', () => {
  const ofSite = section('docs/deploying.md', 'Settings') + section('docs/limits.md', 'For one address');
  expect(firstColumn(ofSite).sort()).toEqual(Object.keys(Environment.shape).sort());
  expect(firstColumn(section('docs/playing.md', 'Settings')).sort()).toEqual(
    Object.keys(PREFERENCE_CHOICES).sort(),
  );
});
