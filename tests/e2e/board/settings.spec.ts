import { expect, test } from '@playwright/test';
import { clickMove, expectGame, openBoard, setPreferences } from '../../support/browser/board.ts';
import { openMore } from '../../support/browser/sheets.ts';

const choose = (page, setting, choice) =>
  page.getByRole('radiogroup', { name: setting }).getByRole('radio', { name: choice }).check();

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('settings are saved, and lead back to the game', async ({ page }) => {
    await page.goto('/play?deal=1&moves=Wacbq4');
    await openMore(page);
    await page.getByRole('main').getByRole('link', { name: 'Settings' }).click();
    await choose(page, 'Autoplay', 'Off');
    await choose(page, 'Deck', 'Four colours');
    await choose(page, 'Theme', 'Dark');
    await page.getByRole('button', { name: 'Save' }).click();

    await expectGame(page, 'deal=1&moves=Wacbq4');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(page.locator('html')).toHaveAttribute('data-deck', 'four');
    await clickMove(page, '4D', 'c');
    await expectGame(page, 'deal=1&moves=Wacbq4Nc');

    await page.goto('/settings');
    await expect(page.getByRole('radio', { name: 'Four colours' })).toBeChecked();
  });
});

test('the way back never leads off the site', async ({ request }) => {
  const form = { theme: 'dark' };
  const reply = await request.post('/settings?back=//freecell.test/rules', { form, maxRedirects: 0 });
  expect(reply.headers().location).toBe('/settings?saved');
});

test('the clock starts with the first move, and keeps its time over a reload', async ({ page }) => {
  await setPreferences(page, 'clock-on');
  await page.clock.install({ time: 0 });
  await openBoard(page, '/play?deal=1');
  await page.clock.pauseAt(60_000);
  await expect(page.locator('#clock')).toHaveText('0:00');
  await clickMove(page, '6H', 'a');
  await page.clock.runFor(65_000);
  await expect(page.locator('#clock')).toHaveText('1:05');
  await clickMove(page, '8C', 'b');
  await page.reload();
  await expect(page.locator('#clock')).toHaveText('1:05');
});
