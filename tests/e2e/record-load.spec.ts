import { expect, test } from '@playwright/test';

test.use({ timezoneId: 'Pacific/Auckland' });

test('a stranger loads an export of over 16 kB, and pages through it in their own time zone', async ({
  page,
}) => {
  const games = Array.from({ length: 100 }, (_, index) => {
    const time = new Date(Date.UTC(2026, 0, 2, 20, index)).toISOString();
    return {
      ...{ deal: index + 1, game: 'freecell', cells: 4, result: 'lost', help: 'none', moves: 0 },
      ...{ started: time, ended: time, seconds: 75, link: `https://freecell.example/play?deal=${index + 1}` },
    };
  });
  await page.goto('/record');
  const buffer = Buffer.from(JSON.stringify({ games }));
  await page
    .locator('[name=file]')
    .setInputFiles({ name: 'record.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Load games' }).click();
  await expect(page.getByText('100 games loaded.')).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('section[data-streak]')).toHaveAttribute('data-streak', '0');
  await page.getByRole('link', { name: 'Older games' }).click();
  await expect(page.locator('.recent-games li').first()).toContainText(
    /deal 80\b.*1:15 ·\s+3 January 2026/is,
  );
  for (const [name, deal] of [
    ['Older', 60],
    ['Newer', 80],
    ['Newer', 100],
  ]) {
    await page.getByRole('link', { name: `${name} games` }).click();
    await expect(page.locator('.recent-games b').first()).toHaveText(new RegExp(`deal ${deal}$`, 'i'));
  }
  await expect(page.getByRole('link', { name: 'Newer games' })).toHaveCount(0);
});
