import { expect, test } from '@playwright/test';

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('buttons that need script are hidden', async ({ page }) => {
    await page.goto('/play?deal=1');
    await expect(page.locator('.needs-script').first()).toHaveCSS('display', 'none');
  });
});

test('a deal box brings up a keyboard with a minus', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('input[name=deal]').first()).toHaveJSProperty('inputMode', '');
});
