import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { follow, press } from '../support/browser/script.ts';
import { win } from '../support/browser/win.ts';

const expectCount = (page, count) =>
  expect(page.locator('[data-count]')).toHaveAttribute('data-count', String(count));

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a bar leads to its deals, and one that is won leaves those not played', async ({ page }) => {
    await page.goto('/statistics');
    await page.locator('.chart svg a').first().click();
    await expectCount(page, 69);
    await follow(page, 'Next');
    await expect(page).toHaveURL(/fewest=0&page=2/);

    await page.getByLabel('Your result').selectOption('Not played');
    await press(page, 'Play one at random');
    await expect(page).toHaveURL(/\/play\?deal=\d+/);
    const deal = new URL(page.url()).searchParams.get('deal');
    await win(page);

    await page.goto('/deals/find?fewest=0&state=new');
    await expectCount(page, 68);
    await page.getByLabel('Your result').selectOption('Won');
    await press(page, 'Find deals');
    await expect(page.locator('.found-deals tbody th')).toHaveText([deal]);
  });
});

test('a bad filter is kept, explained and mended, and both pages are accessible', async ({ page }) => {
  await page.goto('/deals/find?fewest=4');
  await page.getByLabel('From deal').fill('<b>ten');
  await press(page, 'Find deals');
  await expect(page.getByLabel('From deal')).toHaveValue('<b>ten');
  await expect(page.getByLabel('From deal')).toHaveAccessibleDescription(/<b>ten.*is not a deal/);
  await expectAccessible(page);
  await page.getByLabel('From deal').fill('#1');
  await page.keyboard.press('Enter');
  await expectCount(page, 198);
  await expectAccessible(page);
  await page.goto('/statistics');
  await expectAccessible(page);
});

test('each count in the statistics is the number of deals that it leads to', async ({ page, request }) => {
  await page.goto('/statistics');
  const links = await page
    .locator(':is(.tiles, td) a[href^="/deals/find"]')
    .evaluateAll((all) => all.map((link) => [link.href, link.textContent.replace(/\D/g, '')]));
  expect(links.length).toBeGreaterThan(30);
  for (const [address, count] of links)
    expect(await (await request.get(address)).text(), address).toContain(`data-count="${count}"`);
});
