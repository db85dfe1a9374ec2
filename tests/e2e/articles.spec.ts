import { expect, test } from '@playwright/test';
import { FREECELL } from '../../src/engine/rules.ts';
import { exampleOf } from '../../src/features/articles/examples.ts';
import { sampleOf, surveyedDeals } from '../../src/survey/results.ts';
import { ARTICLE_PAGES } from '../../src/ui/frame/navigation.ts';
import { LOCALES, localPath } from '../../src/ui/locales.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { layoutOf, shownLayout } from '../support/browser/board.ts';

const MOST_BYTES = 40_000;

test('a refused calculator is accessible', async ({ page }) => {
  await page.goto('/he/supermoves?cells=99');
  await expectAccessible(page);
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  for (const locale of LOCALES) {
    test(`each article in ${locale} is light, well set, and has a link for each diagram`, async ({
      page,
    }) => {
      // Routing turns the cache off, so that each article pays for its own stylesheets.
      await page.route('**', (route) => route.continue());
      let requests = [];
      page.on('request', (request) => requests.push(request));

      for (const name of ['', ...ARTICLE_PAGES]) {
        requests = [];
        await page.goto(localPath(locale, `/${name}`));
        const sizes = await Promise.all(requests.map((request) => request.sizes()));
        const bytes = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0);
        expect(bytes, name).toBeGreaterThan(5000);
        expect(bytes, name).toBeLessThanOrEqual(MOST_BYTES);
        // The home page's one script keeps the site for offline play.
        await expect(page.locator('script'), name).toHaveCount(name ? 0 : 1);
        await expect(page.locator('figure:has(.diagram):not(:has(.play-link))')).toHaveCount(0);

        // A formatter can slip a space in beside a tag: inside a link, or after a Hebrew prefix.
        const prose = await page.locator('.prose').innerHTML();
        expect(prose.match(/.{0,30}(־\s|<a href="[^"]*">\s|>\s+[.,]\s).{0,30}/g), name).toBeNull();
      }
    });

    test(`the home page in ${locale} has its three ways in on the first screen`, async ({ page }) => {
      for (const [width, height] of [
        [320, 568],
        [667, 375],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await page.goto(localPath(locale, '/'));
        for (const control of ['a[href$="/play"]', 'a[href$="/daily"]', 'input[name=deal]'])
          await expect(page.locator(`.hero ${control}`)).toBeInViewport({ ratio: 1 });
      }
    });
  }

  test('a deal number on the home page, or in its address, leads to that deal', async ({ page }) => {
    await page.goto('/nl');
    await page.getByLabel('Spelnummer', { exact: true }).fill('617');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/nl/play?deal=617');
    await page.goto('/?deal=11982');
    await expect(page).toHaveURL('/play?deal=11982');
    expect((await page.goto('/?deal=nonsense')).status()).toBe(400);
  });

  test('"play from here" opens the position that is drawn', async ({ page }) => {
    await page.goto('/strategy');
    await page.locator('figure', { hasText: 'Deal 3876' }).getByRole('link').click();
    await expect(page.locator('[data-state=playing]')).toBeVisible();
    expect(await shownLayout(page)).toEqual(layoutOf(exampleOf('trap').link.game));
  });

  test('the calculator is a plain form, whose answer survives a change of language', async ({ page }) => {
    await page.goto('/supermoves');
    await page.locator('select[name=cells]').selectOption('3');
    await page.locator('select[name=columns]').selectOption('2');
    await page.getByRole('button', { name: 'Calculate' }).click();
    const answers = page.locator('#calculator dt + dd');
    await expect(answers).toHaveText(['16 cards', '8 cards']);
    await expect(answers.first()).toBeInViewport();
    await page.getByRole('link', { name: 'Nederlands' }).click();
    await expect(answers).toHaveText(['16 kaarten', '8 kaarten']);
    await page.goto('/supermoves');
    await expect(answers).toHaveText(['6 cards', '3 cards']);
  });

  test('the calculator names the field that it refuses, and keeps the other', async ({ page }) => {
    expect((await page.goto('/supermoves?cells=many&columns=3')).status()).toBe(400);
    await expect(page.getByRole('alert')).toHaveText('Free cells: choose a whole number from 0 to 8.');
    await expect(page.locator('select[name=columns]')).toHaveValue('3');
  });

  test('the statistics and their CSV are those of the survey', async ({ page, request }) => {
    const { won, lost, unknown } = sampleOf(FREECELL);
    await page.goto('/nl/statistics');
    await expect(page.locator('.tiles dd')).toHaveText(
      [won, lost, unknown].map((count) => count.toLocaleString('nl')),
    );
    await expect(page.locator('.chart:has(> svg):has(table)')).toHaveCount(3);

    const csv = await request.get('/statistics.csv');
    expect(csv.headers()['content-type']).toMatch(/^text\/csv/);
    const [heading, ...rows] = (await csv.text()).trimEnd().split('\n');
    expect(heading).toBe('deal,fewest_cells,proved,par,par_proved');
    expect(rows).toHaveLength(surveyedDeals().length);
    expect(rows.filter((row) => /^\d+,[0-4],(true|false),\d+,(true|false)$/.test(row))).toHaveLength(won);
  });

  test('in Hebrew, boards and formulas still run from left to right', async ({ page }) => {
    for (const name of ['supermoves', 'deals']) {
      await page.goto(`/he/${name}`);
      const parts = page.locator('.diagram-table, .formula, .prose code, .prose bdi:has(sup)');
      const directions = await parts.evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
      expect(new Set(directions)).toEqual(new Set(['ltr']));
    }
  });

  test('the rules print in black on white, without navigation', async ({ page }) => {
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    await page.goto('/rules');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.locator(':is(nav, footer, .play-link):visible')).toHaveCount(0);
    await expect(page.locator('.diagram').first()).toBeVisible();
  });
});
