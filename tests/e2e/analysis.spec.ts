import { expect, test } from '@playwright/test';
import { DEAL_1_SOLUTION, LOST, WON } from '../support/games.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { clickMove, openBoard, pile } from '../support/browser/board.ts';
import { press, withAndWithoutScript } from '../support/browser/script.ts';

const LOSS = `/analysis?${LOST.freecell.query}`;

async function analyse(page, path, open = openBoard) {
  await open(page, path);
  await page.locator('#analyse').click();
  await expect(page.locator('#headline')).toBeVisible();
}

withAndWithoutScript((open) => {
  test('a loss is explained, and stays analysed through steps and a side line', async ({ page }) => {
    await open(page, LOSS);
    await expect(page.locator('[data-option]')).toHaveCount(0);
    await expect(page.locator('main a')).toHaveCount(0);
    await press(page, 'Analyse the game');
    await expect(page.locator('[data-losing-move]')).toHaveAttribute('data-losing-move', '7');

    await expect(page.locator('#last-chance')).toHaveCount(0);
    await expect(page.locator('#position-status')).toContainText(/After move 6 of 8.*Shortest (win|known)/s);
    await expect(page.locator('[data-option]:has(i)')).toHaveAttribute('data-outcome', 'unwinnable');

    await page.locator('#choices-title').click();
    await page.locator('[data-outcome=winnable]').first().click();
    await expect(page.locator('#position-status')).toContainText(/Side line, move 7.*Shortest (win|known)/s);
    await press(page, 'Back to the game');
    await expect(page).toHaveURL(`${LOSS}&at=6`);
    await press(page, 'Next');
    await expect(page.locator('#position-status [data-verdict]')).toHaveAttribute(
      'data-verdict',
      'unwinnable',
    );

    if (!(await page.locator('#play-on').isVisible())) await page.locator('#choices-title').click();
    await press(page, 'Play on');
    await expect(page).toHaveURL(`/play?${LOST.freecell.query}&at=7`);
    await page.goBack();
    await expect(page.locator('#position-status [data-verdict]')).toHaveAttribute(
      'data-verdict',
      'unwinnable',
    );
  });

  test('a card can be moved on the table, and a wrong move says why', async ({ page }) => {
    await analyse(page, '/analysis?deal=1', open);
    await page.locator('#pick-6H').check();
    await page.locator('#to-b').click();
    await expect(page.locator('#pile-b [data-card="6H"]')).toBeVisible();
    await expect(page.locator('[name=card]:checked')).toHaveCount(0);
    await page.locator('#pick-8C').check();
    await page.locator('#to-h').click();
    await expect(page.locator('#problem')).toContainText('cannot go home yet');
    await expect(page.locator('#pile-b [data-card="6H"]')).toBeVisible();
    await page.locator('#watch-win').click();
    await expect(page).toHaveURL(/\/watch\?deal=1&moves=Wb/);
  });
});

test('a click on the strip steps without loading a page, and a reload is still analysed', async ({
  page,
}) => {
  await analyse(page, `/analysis?${WON.freecell}&at=2`);
  await page.evaluate(() => (window.isSamePage = true));
  await page.locator('#graph').click({ position: { x: 1, y: 10 } });
  await expect(page.locator('#position-status')).toContainText('The start');
  await page.keyboard.press('End');
  await expect(page.locator('#board')).toHaveAttribute('data-state', 'won');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await page.reload();
  await expect(page.locator('#headline')).toContainText('Won in');
});

test('a position is drawn at once, and its verdict follows when the server answers', async ({ page }) => {
  await analyse(page, '/analysis?deal=1');
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'winnable');
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/analysis?*', (route) => released.then(() => route.continue()));
  await clickMove(page, '6H', 'a');
  await expect(pile(page, 'a').locator('[data-card="6H"]')).toBeVisible();
  await expect(page.locator('#place')).toHaveText('Side line, move 1');
  await expect(page.locator('#verdict')).toBeEmpty();
  release();
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'winnable');
});

test('a cut connection is told, steps go on, and the verdict comes when it is mended', async ({
  page,
  context,
}) => {
  await analyse(page, LOSS);
  await context.setOffline(true);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('#connection')).toContainText('No connection');
  await page.keyboard.press('Home');
  await expect(page.locator('#position-status')).toContainText('The start');
  await context.setOffline(false);
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'winnable');
  await expect(page.locator('#connection')).toBeEmpty();
});

test('long work shows its progress, and gives way to a step', async ({ page }) => {
  await page.route('**/analysis?*', (route) =>
    /depth=[12]/.test(route.request().postData()) ? undefined : route.continue(),
  );
  await analyse(page, '/analysis?deal=40462&cells=1');
  await expect(page.locator('#progress')).toBeVisible();
  await expect(page.locator('#search-on')).toBeDisabled();
  await page.locator('[data-option]').first().click();
  await expect(page.locator('#position-status')).toContainText('Side line');
});

test('the record leads to the analysis of a finished game', async ({ page }) => {
  await page.request.post('/play?deal=1', { form: { type: DEAL_1_SOLUTION } });
  await page.goto('/record');
  await page.getByRole('link', { name: 'Analyse', exact: true }).click();
  await expect(page.locator('#board')).toHaveAttribute('data-state', 'won');
});

for (const [prefix, query, colorScheme, width, height] of [
  ['', `${LOST.freecell.query}&at=6`, 'light', 1366, 650],
  ['/nl', `${LOST.bakers.query}&at=3`, 'light', 844, 390],
  ['/he', `${WON['eight-off']}&at=3`, 'dark', 320, 568],
] as const) {
  test(`it is accessible and fits: ${prefix} ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await analyse(page, `${prefix}/analysis?${query}`);
    await expect(page.locator('#work')).toHaveCount(0);
    await expect(page.locator('main')).not.toContainText(/undefined|NaN|Infinity|false/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await expectAccessible(page);
  });
}
