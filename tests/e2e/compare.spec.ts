import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { litCards, openBoard, shownLayout } from '../support/browser/board.ts';
import { press } from '../support/browser/script.ts';
import { win } from '../support/browser/win.ts';

test.use({ reducedMotion: 'reduce' });

test('two games are stepped through side by side, each on its own board, offline and without JavaScript', async ({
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
  await expect(page.locator('#sides h2 bdi', { hasText: /^You$/ })).toBeVisible();
  await expect(page.locator('.stage[data-live]')).toHaveCount(2);
  await page.context().setOffline(true);
  for (let step = 0; step < 3; step++) await press(page, 'Next');
  await expect(page.locator('#progress')).toHaveText(/^Move 3 of/);
  await expectAccessible(page);

  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  const [left, right] = await page.locator('.board').all();
  await right.locator('[data-suit=S]').click({ force: true });
  expect([await litCards(left), await litCards(right)]).toEqual([[], ['AS']]);
  await page.keyboard.type('sk');
  expect([await litCards(left), await litCards(right)]).toEqual([[], ['KC', 'KD', 'KH', 'KS']]);

  await friend.goto(page.url());
  await expect(friend.locator('#progress')).toHaveText(/^Move 3 of/);
  expect(await shownLayout(left)).toEqual(await shownLayout(friend.locator('.board').first()));
  expect(await shownLayout(right)).toEqual(await shownLayout(friend.locator('.board').last()));
  await press(friend, 'End');
  await expect(friend.locator('#sides .caption')).toContainText(['52 of 52', '52 of 52']);
  await friend.goto(friend.url().replace(/move=\d+/, 'move=9999'));
  await expect(friend.locator('#progress')).toHaveText(/^Move (\d+) of \1$/);
});
