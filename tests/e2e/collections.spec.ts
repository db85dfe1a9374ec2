import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { win } from '../support/browser/win.ts';

withAndWithoutScript((open) => {
  test('Next stays in a collection, and the win shows there and on its deal', async ({
    page,
    javaScriptEnabled,
  }) => {
    await page.goto('/deals/collections');
    if (javaScriptEnabled) await expectAccessible(page);
    await page.getByRole('link', { name: /^Famous deals/ }).click();
    await page.waitForURL(/famous/);
    const collection = page.url();
    await press(page, 'Play deal 1');
    await expect(page).toHaveURL('/play?deal=1');
    if (javaScriptEnabled) await page.locator('#move[data-live]').waitFor();
    await win(page);
    await expect(page.locator('#next-deal')).toHaveAttribute('href', '/play?deal=617');
    await expect(page.locator('#notable')).toHaveText('Famous deals: 1 of 7 won');
    await page.goto(collection);
    await expect(page.locator('#progress')).toHaveText('1 of 7 won');
    if (javaScriptEnabled) await expectAccessible(page);

    await open(page, '/play?deal=1');
    await expect(page.locator('#best')).toBeVisible();
    await page.goto('/deals/1');
    await follow(page.locator('#best'), 'Watch it again');
    await expect(page).toHaveURL(/\/watch\?deal=1&moves=/);
  });
});
