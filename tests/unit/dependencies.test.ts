import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import astro from 'eslint-plugin-astro';
import typescript from 'typescript-eslint';
import { describe, expect, test } from 'vitest';
import { checkDependencies } from '../dependencies/check.js';
import { messagesByRank } from '../eslint.config.js';
import { removeFolder, scratchFolder } from '../support/folders.ts';

const uses = (...files) => files.map((file, index) => `import { v${index} } from '${file}';`).join('\n');
const usesType = (file) => `import type { T } from '${file}';`;
const template = (code, markup = '') => `---\n${code}\n---\n${markup}`;

/** A tree that takes each liberty that the rules allow. */
const SOUND = {
  'engine/cards.ts': '',
  'solver/solve.ts': uses('../engine/cards.ts'),
  'survey/results.ts': uses('node:fs'),
  'platform/form.ts': '',
  'platform/find-win.ts': '',
  'features/records/advice.ts': uses('../../platform/find-win.ts'),
  'features/records/store/read.ts': '',
  'features/records/index.ts': uses('./advice.ts'),
  'features/records/store.ts': uses('./store/read.ts'),
  'features/board/index.ts': '',
  'features/board/shared.ts': uses('../../engine/cards.ts'),
  'features/board/board.css': '',
  'features/board/browser.ts': uses('./script/drag.ts'),
  'features/board/script/drag.ts': uses('htmx.org', '../../../engine/cards.ts'),
  'features/offline/script/main.ts': uses('idb-keyval', 'workbox-routing', '../../board/browser.ts'),
  'features/coach/index.ts': '',
  'features/coach/coach.css': "@import '../board/board.css';",
  'features/coach/handle-ask.ts': uses('../../platform/form.ts', '../records/store.ts'),
  'features/coach/ask-view.ts': uses('../../survey/results.ts') + usesType('./handle-ask.ts'),
  'features/coach/hash.ts': uses('node:crypto'),
  'features/coach/script/ask.ts':
    uses('../../board/shared.ts', '../../../ui/script/request.ts') + usesType('../handle-ask.ts'),
  'features/coach/Ask.astro': template(
    uses('./ask-view.ts', '../records/index.ts') + usesType('./handle-ask.ts'),
    '<script src="./script/ask.ts"></script>',
  ),
  'pages/ask.astro': template(uses('../features/coach/handle-ask.ts', '../features/coach/Ask.astro')),
  'ui/script/request.ts': uses('htmx.org'),
  'server/script/main.ts': uses('../../features/coach/script/ask.ts'),
  'server/scripts.ts': "import address from './script/main.ts?worker&url';",
  'server/main.ts': uses('../features/records/store/read.ts'),
};

async function violationsIn(files) {
  const root = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, 'src', name)), { recursive: true });
      writeFileSync(join(root, 'src', name), text);
    }
    return (await checkDependencies(root)).map(({ rule, chain }) => `${rule} ${chain[0]}`);
  } finally {
    removeFolder(root);
  }
}

describe('the dependency check', () => {
  test('passes a sound tree', async () => {
    expect(await violationsIn(SOUND)).toEqual([]);
  });

  test.each([
    ['layer', 'formats/up.ts', usesType('../solver/solve.ts')],
    ['layer', 'ui/up.css', "@import '../features/board/board.css';"],
    ['rank', 'features/board/same.ts', uses('../records/index.ts')],
    ['rank', 'features/board/Up.astro', template(uses('../coach/index.ts'))],
    ['rank', 'features/board/Up.astro', '<script src="../coach/index.ts"></script>'],
    ['rank', 'features/board/up.css', "@import '../coach/coach.css';"],
    ['entry', 'features/play/inside.ts', uses('../records/advice.ts')],
    ['entry', 'features/play/Styled.astro', template("import '../board/board.css';")],
    ['unlisted', 'features/shop/cart.ts', uses('../board/index.ts')],
    ['unlisted', 'utils/all.ts', uses('../engine/cards.ts')],
    ['engine', 'engine/random.ts', uses('node:crypto')],
    ['pure', 'formats/decode.ts', uses('iconv-lite')],
    ['advice', 'features/coach/unmarked.ts', uses('../../platform/find-win.ts')],
    ['script-import', 'features/coach/Runs.astro', template(uses('./script/ask.ts'))],
    ['template', 'features/coach/Works.astro', template(uses('./handle-ask.ts'))],
    ['template', 'features/coach/Works.astro', template(uses('./hash.ts'))],
    ['template', 'features/records/Works.astro', template(uses('./store/read.ts'))],
    ['template', 'ui/Works.astro', template(uses('../platform/form.ts'))],
    ['template', 'ui/Works.astro', template(uses('../solver/solve.ts'))],
    ['template', 'ui/Works.astro', template(uses('../survey/results.ts'))],
    ['template', 'ui/Works.astro', template(uses('astro:content'))],
    ['template', 'features/coach/Works.astro', template(uses('../records/store.ts'))],
    ['shared', 'features/coach/shared.ts', uses('./hash.ts')],
    ['script-import', 'server/runs.ts', uses('./script/main.ts')],
    ['script-import', 'ui/runs.ts', uses('./script/request.ts')],
    ['browser', 'ui/script/big.ts', uses('zod')],
    ['browser', 'server/script/big.ts', uses('../../platform/form.ts')],
    ['view', 'features/coach/io-view.ts', uses('./hash.ts')],
    ['view', 'features/coach/io-view.ts', uses('../../platform/form.ts')],
    ['view', 'features/coach/io-view.ts', uses('astro:content')],
    ['browser', 'features/coach/script/big.ts', uses('zod')],
    ['browser', 'features/coach/script/big.ts', uses('../ask-view.ts')],
    ['browser', 'features/coach/browser.ts', uses('./Ask.astro')],
  ])('%s: %s with %s', async (rule, file, text) => {
    expect(await violationsIn({ ...SOUND, [file]: text })).toEqual([`${rule} src/${file}`]);
  });

  test('finds a cycle through a template', async () => {
    const files = { 'ui/A.astro': template(uses('./b.ts')), 'ui/b.ts': uses('./A.astro') };
    expect(await violationsIn(files)).toEqual(['cycle src/ui/A.astro']);
  });
});

describe('the linter', () => {
  const config = [typescript.configs.base, ...astro.configs.base, ...messagesByRank];
  const faults = (file, code) =>
    new Linter().verify(code, config, `src/${file}`).map(({ ruleId, message }) => ruleId ?? message);

  test.each([
    ['ui/a.ts', 't.board.won'],
    ['features/board/a.ts', 'visit.t.records.title'],
    ['features/board/a.ts', "t['coach']"],
    ['features/daily/a.ts', 'const { daily, coach } = t;'],
    ['features/daily/a.ts', 'const { t: { play } } = locals;'],
    ['features/daily/a.ts', 'const say = ({ play }: Messages) => play;'],
    ['features/daily/a.ts', "let text: Messages['coach'];"],
    ['features/coach/A.astro', template('const { practice } = Astro.locals.t;')],
    ['features/coach/A.astro', '<p>{t.offline.title}</p>'],
  ])('refuses in %s: %s', (file, code) => {
    expect(faults(file, code)).toEqual(['no-restricted-syntax']);
  });

  test('allows a feature its own messages, those of lower ranks and those of ui', () => {
    expect(faults('features/coach/a.ts', '[t.coach, t.board, t.site, view.play];')).toEqual([]);
  });
});
