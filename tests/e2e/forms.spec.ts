import { expect, test } from '@playwright/test';
import { openMore } from '../support/browser/sheets.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with script' : 'without script', () => {
    test.use({ javaScriptEnabled });

    test('Eight Off can be chosen from a game with two cells', async ({ page }) => {
      await page.goto('/play?deal=7&cells=2');
      await openMore(page);
      await expect(page.locator('#type')).toBeVisible();
      await expect(page.getByLabel('Deal number')).toBeHidden();
      await page.locator('#options').getByRole('button', { name: 'Choose a deal' }).click();
      await page.getByLabel('Deal number').fill('7');
      await page.getByRole('combobox', { name: 'Game' }).selectOption('eight-off');
      await expect(page.locator('select[name=cells]')).toBeHidden();
      await page.getByLabel('Deal number').press('Enter');
      await expect(page.locator('h1')).toHaveText('Eight Off, deal 7');
    });

    test('the settings lead back to the game in another language', async ({ page }) => {
      await page.goto('/play?deal=1&moves=Wa');
      await openMore(page);
      await page.getByRole('main').getByRole('link', { name: 'Settings' }).click();
      await page.getByRole('link', { name: 'Nederlands' }).click();
      await expect(page.locator('.save a')).toHaveAttribute('href', '/nl/play?deal=1&moves=Wa');
    });

    test('the calculator shows an answer only beside its own numbers', async ({ page }) => {
      await page.goto('/supermoves?cells=3&columns=2');
      await page.locator('select[name=cells]').selectOption('1');
      await expect(page.locator('#calculator .tiles')).toBeHidden();
      await page.locator('select[name=cells]').selectOption('3');
      await expect(page.locator('#calculator .tiles')).toBeVisible();
    });

    test('the article about deal numbers deals one', async ({ page }) => {
      await page.goto('/nl/deals');
      await page.locator('[name=deal]').fill('617');
      await page.locator('[name=deal]').press('Enter');
      await expect(page).toHaveURL(/\/nl\/play\?deal=617/);
    });
  });
}

test('a link that asks for Eight Off with two cells is refused', async ({ request }) => {
  expect((await request.get('/play?deal=7&game=eight-off&cells=2')).status()).toBe(400);
});

test('no empty deal box shows a number', async ({ page }) => {
  for (const path of ['/', '/deals', '/deals/1']) {
    await page.goto(path);
    await expect(page.locator('input[name=deal]')).toHaveAttribute('placeholder', /^\D+$/);
  }
});
