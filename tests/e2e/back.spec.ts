import { expect, type Page, test } from '@playwright/test';
import {
  delivered,
  moveOnce,
  postMoves,
  results,
  streakOf,
  unfoldYourData,
} from '../support/browser/record.ts';
import { withAndWithoutScript } from '../support/browser/script.ts';
import { LOST } from '../support/games.ts';
import { typeMoves } from '../support/browser/win.ts';

interface Posted {
  readonly from: string;
  readonly send: (page: Page) => Promise<unknown>;
  /** What only the reply has. */
  readonly shows: string;
  /** What the service worker shows in its place, for a form that it must not send again. */
  readonly plain?: string;
}

const click = (selector: string) => (page: Page) => page.locator(selector).first().click();
const submit = (form: string, field: string, text: string) => async (page: Page) => {
  await page.locator(field).fill(text);
  await page.locator(`${form} button`).first().click();
};
const upload = (form: string, text: string) => async (page: Page) => {
  const file = { name: 'sent.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  const button = page.locator(`${form} button`).first();
  // Where the script sends a file as soon as it is chosen, it hides the button.
  const needsButton = await button.isVisible();
  await page.locator(`${form} [type=file]`).setInputFiles(file);
  if (needsButton) await button.click();
};

const POSTED: Record<string, Posted> = {
  'a solved board': {
    from: '/solve',
    send: submit('#board-form', '#board-text', '1'),
    shows: '#read #notation',
  },
  'a refused file': { from: '/solve', send: upload('#file-form', 'no cards'), shows: '#problem' },
  'a deal worked out': {
    from: '/deals/1000001',
    send: click('.findings form button'),
    shows: '[data-verdict=winnable]',
  },
  'nothing to watch': {
    from: `/watch?${LOST.freecell.query}`,
    send: click('#caption .primary'),
    shows: '[data-verdict=unwinnable]',
  },
  'an analysis': {
    from: `/analysis?${LOST.freecell.query}`,
    send: click('#analyse'),
    shows: '[data-losing-move]',
  },
  'refused settings': {
    from: '/settings',
    send: async (page) => {
      // Only a body beyond the limit is refused.
      await page
        .locator('.settings :checked')
        .first()
        .evaluate((choice: HTMLInputElement) => (choice.value = 'x'.repeat(17_000)));
      await page.locator('.settings button').first().click();
    },
    shows: '.notice.error',
    plain: 'form.settings',
  },
  'a refused code': {
    from: '/record',
    send: submit('form.join', '[name=code]', 'wrong'),
    shows: '.notice.error',
    plain: 'form.join',
  },
  'a refused export': {
    from: '/record',
    send: upload('form.load', '[]'),
    shows: '.notice.error',
    plain: 'form.join',
  },
};

/** The script sends these without leaving the page. */
const POSTED_WITHOUT_SCRIPT: Record<string, Posted> = {
  'a hint': { from: '/play?deal=1', send: click('[name=do][value=hint]'), shows: '[data-hint]' },
  'a refused move': {
    from: '/play?deal=1',
    send: (page) => typeMoves(page, '1h'),
    shows: '#problem:not(:empty)',
  },
};

for (const keepsPages of [false, true]) {
  for (const mode of ['no script', 'script', 'service worker']) {
    test(`Back shows the reply to a form: ${mode}, back/forward cache ${keepsPages ? 'on' : 'off'}`, async ({
      playwright,
      launchOptions,
      baseURL,
    }) => {
      const browser = await playwright.chromium.launch({
        ...launchOptions,
        ...(keepsPages && {
          ignoreDefaultArgs: ['--disable-back-forward-cache'],
          args: ['--enable-bfcache'],
        }),
      });
      const page = await browser.newPage({
        baseURL,
        javaScriptEnabled: mode !== 'no script',
        serviceWorkers: mode === 'service worker' ? 'allow' : 'block',
      });
      if (mode === 'service worker') {
        await page.goto('/play?deal=1');
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      }

      const cases = { ...POSTED, ...(mode === 'no script' && POSTED_WITHOUT_SCRIPT) };
      for (const [name, { from, send, shows, plain }] of Object.entries(cases)) {
        await page.goto(from);
        await send(page);
        await expect(page.locator(shows), name).toBeAttached();
        await page.goto('/privacy');
        // As a move or a hint does.
        await page.context().addCookies([{ name: 'changed', value: encodeURI(name), url: baseURL }]);
        await page.goBack({ waitUntil: 'commit' });
        await expect(page.locator((mode === 'service worker' && plain) || shows), name).toBeAttached();
      }
      await browser.close();
    });
  }
}

test('a refusal, which the browser caches, does not hold the secret code', async ({ page }) => {
  await page.request.post('/play?deal=1', { form: { card: '6H', to: 'a' } });
  await page.goto('/record');
  await expect(page.locator('#own-code')).toBeAttached();
  await unfoldYourData(page);
  await submit('form.join', '[name=code]', 'wrong')(page);
  await expect(page.locator('.notice.error')).toBeVisible();
  await expect(page.locator('#own-code')).toHaveCount(0);
});

withAndWithoutScript((open) => {
  test('a move on a board that Back has brought ends no other game', async ({ page, javaScriptEnabled }) => {
    await postMoves(page, 1);
    await open(page, '/play?deal=2');
    await open(page, '/play?deal=3');
    await moveOnce(page);
    while (!page.url().endsWith('deal=2')) await page.goBack();
    await moveOnce(page);
    if (javaScriptEnabled) await delivered(page);
    expect(await results(page)).toEqual(['1 won', '3 playing', '2 playing']);
    expect(await streakOf(page)).toEqual([1, 0]);
  });
});
