import { expect, test } from '@playwright/test';
import { clickMove, openBoard } from '../../support/browser/board.ts';

/** Half a second in which nothing more arrives. Playwright's own `networkidle` now and then never comes. */
const loadingEnds = (page) =>
  page.evaluate(async () => {
    const count = () => performance.getEntriesByType('resource').length;
    for (let before; before !== count(); await new Promise((resolve) => setTimeout(resolve, 500)))
      before = count();
  });

for (const path of ['/play?deal=1', '/nl/play?deal=1&game=eight-off', '/he/play?deal=11982']) {
  test(`the first load of ${path} is at most 50 kB, 28 kB of it script, all from the site`, async ({
    page,
    baseURL,
  }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request));
    await openBoard(page, path);
    await loadingEnds(page);

    const bytesOf = async (some) =>
      (await Promise.all(some.map((request) => request.sizes()))).reduce(
        (sum, size) => sum + size.responseBodySize,
        0,
      );
    const all = await bytesOf(requests);
    const script = await bytesOf(requests.filter((request) => request.resourceType() === 'script'));
    console.log(`${path}: ${all} bytes, ${script} of them script, in ${requests.length} requests`);

    expect(all).toBeLessThanOrEqual(50_000);
    expect(script).toBeGreaterThan(0);
    expect(script).toBeLessThanOrEqual(28_000);
    expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(baseURL))).toEqual([]);
  });
}

test('nothing shifts as the page loads', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openBoard(page, '/play?deal=1');
  await loadingEnds(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});

test('the board plays under a policy with nothing unsafe, and breaks none of it', async ({ page }) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  const policy = (await page.goto('/play?deal=1')).headers()['content-security-policy'];
  expect(policy).toMatch(/default-src '(self|none)'/);
  expect(policy).not.toContain('unsafe');
  await page.locator('#move[data-live]').waitFor();
  await clickMove(page, '6H', 'a');
  expect(complaints).toEqual([]);
});

// Chromium restyles a whole subtree for a subject that fits any element, and checks the table for any :has() above it.
test('no :has() comes before a subject that fits any element, and none watches a live table', async ({
  page,
}) => {
  const selectorsWithHas = () =>
    page.evaluate(() => {
      const within = (group) =>
        [...group.cssRules].flatMap((rule) => rule.selectorText ?? (rule.cssRules ? within(rule) : []));
      return [...document.styleSheets].flatMap(within).filter((text) => text.includes(':has('));
    });
  const flat = (text) => (/\([^()]*\)/.test(text) ? flat(text.replace(/\([^()]*\)/g, '')) : text);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/play?deal=1');
  const withHas = (await selectorsWithHas()).flatMap((text) => flat(text).split(', '));
  expect(withHas.length).toBeGreaterThan(20);
  expect(withHas.filter((selector) => / (\*|:has|:not)$/.test(selector))).toEqual([]);

  await page.unroute('**/*.js');
  await openBoard(page, '/play?deal=1');
  expect((await selectorsWithHas()).filter((text) => /\.(stage|table|card):has/.test(text))).toEqual([]);
});

test('the board plays by its form when its script does not load', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/play?deal=1&moves=Wacb');
  await clickMove(page, 'JH', '4');
  await expect(page).toHaveURL('/play?deal=1&moves=Wacbq4');
});
