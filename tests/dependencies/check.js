// Checks the imports of src/ against rules.js. Usage: node tests/dependencies/check.js
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { ROLES, STRUCTURE } from './rules.js';

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

/** A `<script src>` becomes a `require`, by which the rules tell it from an import that the server runs. */
const astroAsTypeScript = (text) => [
  ...found(text, /^---$(.*?)^---$/gms).slice(0, 1),
  ...found(text, /<script\b[^>]*\bsrc=["'](\.[^"']+)/g).map((file) => `require('${file}');`),
];

const cssAsTypeScript = (text) =>
  found(text, /@import\s+(?:url\()?["']([^"']+)/g).map((file) => `import '${file}';`);

/** dependency-cruiser reads neither Astro nor CSS, so it gets a copy in which X.astro is X.astro.ts, and so on. */
function copyAsTypeScript(root, copy) {
  cpSync(join(root, 'src'), join(copy, 'src'), { recursive: true });
  for (const name of globSync('src/**/*.{astro,css}', { cwd: copy })) {
    const file = join(copy, name);
    const translate = name.endsWith('.css') ? cssAsTypeScript : astroAsTypeScript;
    writeFileSync(`${file}.ts`, translate(readFileSync(file, 'utf8')).join('\n'));
    rmSync(file);
  }
  // Importing a bundle's address is another way to write <script src>.
  for (const name of globSync('src/**/scripts.ts', { cwd: copy })) {
    const text = readFileSync(join(copy, name), 'utf8');
    writeFileSync(join(copy, name), text.replace(/import \w+ from '(.*)\?worker&url'/g, "require('$1')"));
  }
}

/** An import that the template alone uses must not be dropped as unused. */
const KEEP_IMPORTS = { tsConfig: { options: { verbatimModuleSyntax: true, module: 'esnext' } } };

async function violationsOf(forbidden, files, options) {
  const { output } = await cruise(
    files,
    { validate: true, ruleSet: { forbidden }, ...options },
    {},
    KEEP_IMPORTS,
  );
  const realName = (file) => file.replace(/(\.astro|\.css)\.ts$/, '$1');
  return output.summary.violations.map(({ rule, from, to, via, cycle }) => ({
    rule: rule.name,
    chain: [from, ...((via ?? cycle)?.map(({ name }) => name) ?? [to])].map(realName),
    advice: forbidden.find(({ name }) => name === rule.name).comment,
  }));
}

/** One bad import taints all that lies behind it, so each file is named once, and not for another's fault. */
function shortestChains(violations) {
  const byFile = Map.groupBy(violations, ({ chain }) => chain[0]);
  return [...byFile.values()]
    .map((own) => own.toSorted((one, other) => one.chain.length - other.chain.length)[0])
    .filter(({ chain }) => !chain.slice(1).some((file) => byFile.has(file)));
}

/** Each broken rule under `root`/src, with the chain of imports that breaks it. */
export async function checkDependencies(root) {
  const baseDir = scratchFolder();
  try {
    copyAsTypeScript(root, baseDir);
    const violations = await violationsOf(STRUCTURE, ['src'], { baseDir, tsPreCompilationDeps: true });
    const files = globSync('src/**/*.ts', { cwd: baseDir });
    for (const { rule, trusted } of ROLES) {
      const inRole = files.filter((file) => file.match([rule.from.path].flat().join('|')));
      const doNotFollow = trusted.length > 0 ? { path: trusted } : undefined;
      const all = await violationsOf([rule], inRole, { baseDir, doNotFollow });
      violations.push(...shortestChains(all));
    }
    return violations;
  } finally {
    removeFolder(baseDir);
  }
}

if (process.argv[1] === import.meta.filename) {
  const violations = await checkDependencies(join(import.meta.dirname, '../..'));
  for (const { rule, chain, advice } of violations)
    console.error(`${rule}: ${chain.join(' → ')}\n  ${advice}`);
  if (violations.length > 0) process.exitCode = 1;
  else console.log('The imports keep to the layers, ranks and roles.');
}
