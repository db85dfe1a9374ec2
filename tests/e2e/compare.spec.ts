import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { openBoard } from '../support/browser/board.ts';
import { follow, press } from '../support/browser/script.ts';
import { win } from '../support/browser/win.ts';

test.use({ reducedMotion: 'reduce' });

test('two games are stepped through side by side, by key, offline and without JavaScript', async ({
  page,
  browser,
}) => {
  await openBoard(page, '/play?deal=617');
  await win(page);
  await press(page, 'Challenge a friend');
  await expect(page).toHaveURL(/\/challenge\/\w+$/);
  const friend = await (
    await browser.newContext({ javaScriptEnabled: false, reducedMotion: 'reduce' })
  ).newPage();
  await friend.goto(page.url());
  await friend.locator('#name').fill('<i>נועה');
  await press(friend, 'Take the challenge');
  await expect(friend).toHaveURL(/deal=617$/);
  await win(friend);
  await expect(friend.locator('#win')).toBeVisible();

  await page.reload();
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await press(page, 'Watch two side by side');
  await expect(page.locator('#sides h2 bdi', { hasText: '<i>נועה' })).toBeVisible();
  await page.waitForLoadState();
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect(page.locator('#progress')).toHaveText(/^Move 3 of/);
  await expectAccessible(page);

  await friend.goto(page.url());
  await follow(friend, 'End');
  await expect(friend.locator('#sides .caption')).toContainText(['52 of 52', '52 of 52']);

  await page.context().setOffline(true);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#progress')).toContainText('No connection');
});
