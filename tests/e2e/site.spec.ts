import { expect, test } from '@playwright/test';
import { ARTICLE_PAGES, GAME_PAGES } from '../../src/ui/frame/navigation.ts';
import { expectAccessible } from '../support/browser/axe.ts';

const PREFIXES = ['', '/nl', '/he'];
const attributes = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);

test('the head names the page in every language, without its moves', async ({ page, baseURL }) => {
  await page.goto('/he/play?deal=617&utm_source=chat');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${baseURL}/he/play?deal=617`);
  await expect(page.locator('meta[property="og:url"]')).toHaveAttribute(
    'content',
    `${baseURL}/he/play?deal=617`,
  );
  const alternates = page.locator('link[rel=alternate]');
  expect(await attributes(alternates, 'hreflang')).toEqual(['en', 'nl', 'he', 'x-default']);
  expect(await attributes(alternates, 'href')).toEqual(
    [...PREFIXES, ''].map((prefix) => `${baseURL}${prefix}/play?deal=617`),
  );
});

test('every icon and preview that is named is there', async ({ page, request }) => {
  await page.goto('/settings');
  const manifest = await request.get(await page.locator('link[rel=manifest]').getAttribute('href'));
  const pictures = [
    '/favicon.ico',
    ...(await attributes(page.locator('link[rel$=icon]'), 'href')),
    ...(await attributes(page.locator('meta[property="og:image"]'), 'content')),
    ...(await manifest.json()).icons.map(({ src }) => src),
  ];
  expect(pictures).toHaveLength(7);
  for (const picture of pictures)
    expect((await request.get(picture)).headers()['content-type'], picture).toMatch(/^image\//);
});

test('robots.txt leads to a sitemap of pages that exist and may be indexed', async ({ request, baseURL }) => {
  const [, address] = (await (await request.get('/robots.txt')).text()).match(/^Sitemap: (.+)$/m);
  const pages = [...(await (await request.get(address)).text()).matchAll(/<loc>(.+?)<\/loc>/g)].map(
    ([, page]) => page,
  );
  expect(pages).toContain(`${baseURL}/he/rules`);
  for (const page of pages) {
    const response = await request.get(page, { maxRedirects: 0 });
    expect(response.status(), page).toBe(200);
    const html = await response.text();
    expect(html, page).toContain(`<link rel="canonical" href="${page}"`);
    expect(html, page).not.toContain('noindex');
  }
});

test('the skip link is the first stop, and leads past the header', async ({ page }) => {
  await page.goto('/settings');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('the header is one row with nothing hidden by accident, at every width and in every language', async ({
  page,
}) => {
  for (const prefix of PREFIXES) {
    await page.goto(`${prefix}/settings`);
    for (const width of [320, 375, 672, 1024, 1200]) {
      await page.setViewportSize({ width, height: 700 });
      const boxes = await page
        .locator('header :is(a, button):visible')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBeGreaterThan(4);
      const strays = boxes.filter(({ left, right, bottom }) => left < 0 || right > width || bottom > 44);
      expect(strays, `${prefix} at ${width}`).toEqual([]);
    }
  }
});

test('a small card shows a big index, and a large one its picture', async ({ page }) => {
  await page.goto('/play?deal=1');
  const picture = page.locator('[data-card="6H"] use[href="#p6H"]');
  await expect(picture).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(picture).toBeHidden();
  const rank = await page.locator('[data-card="6H"] use[href="#r6"]').first().boundingBox();
  expect(rank.height).toBeGreaterThan(11);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`the open menu is accessible in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto('/he/settings');
      await page.getByRole('button', { name: 'תפריט' }).click();
      await expectAccessible(page);
    });
  }

  test.describe('with no script', () => {
    test.use({ javaScriptEnabled: false });

    test('the menu opens, closes and leads to every page', async ({ page }) => {
      await page.goto('/nl/settings');
      const menu = page.locator('#site-menu');
      await page.getByRole('button', { name: 'Menu' }).click();
      await expect(menu.getByRole('link')).toHaveCount(
        // And the three languages.
        GAME_PAGES.length + ARTICLE_PAGES.length + 3,
      );
      await expect(menu.locator('[aria-current=page]')).toHaveText('Instellingen');
      await page.keyboard.press('Escape');
      await expect(menu).toBeHidden();
      await page.getByRole('button', { name: 'Menu' }).click();
      await menu.getByRole('link', { name: 'Spelregels' }).click();
      await expect(page).toHaveURL('/nl/rules');
    });

    test('the language switch keeps the page and its query', async ({ page }) => {
      await page.goto('/nl/play?deal=617&cells=3');
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('link', { name: 'עברית' }).click();
      await expect(page).toHaveURL('/he/play?deal=617&cells=3');
      await page.getByRole('button', { name: 'תפריט' }).click();
      await page.getByRole('link', { name: 'English' }).click();
      await expect(page).toHaveURL('/play?deal=617&cells=3');
    });
  });
});
