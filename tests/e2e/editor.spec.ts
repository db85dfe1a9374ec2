import { expect, test } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { middleOf, openBoard } from '../support/browser/board.ts';
import { follow, press, sendFile, withAndWithoutScript } from '../support/browser/script.ts';
import { dealGame } from '../support/games.ts';

const CARDS = dealGame(617).start.columns.flat().map(cardName);
const column = (page, number) =>
  page
    .locator(`[data-pile="${number}"] [data-card]`)
    .evaluateAll((cards) => cards.map((each) => each.dataset.card).join(' '));

async function openEditor(page) {
  await page.goto('/solve?edit=');
  await expect(page).toHaveURL(/at=1\.1/);
}

withAndWithoutScript(() => {
  test('ten cards find their deal, and its solution is followed a move at a time', async ({ page }) => {
    await page.goto('/solve');
    await follow(page, 'Or lay out the cards yourself');
    await page.locator(`#put-${CARDS[0]}`).click();
    await expect(page.locator('#state')).toHaveText('Still to place: 51 cards.');
    await page.locator('#type').fill(CARDS.slice(1, 10).join(' '));
    await page.locator('#type').press('Enter');
    await expect(page.locator('#offer')).toContainText('These cards fit only deal 617.');
    await page.reload();
    await press(page, 'Fill in the rest');
    await expect(page.locator('#state')).toContainText('The board is complete.');
    await press(page, 'Solve it');
    await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'winnable');
    await follow(page, 'Follow it in your program');
    await expect(page.locator('#caption')).toContainText(/Move the \w+ of \w+ from column \d/);
    await expect(page.locator('.card[data-mark]')).toHaveCount(1);
  });

  test('a screenshot lands in the editor beside itself, and has no verdict until it is confirmed', async ({
    page,
  }) => {
    await page.goto('/play?deal=617');
    const buffer = await page.screenshot();
    await page.goto('/solve');
    await sendFile(page, buffer);
    await expect(page.locator('#picture')).toBeVisible({ timeout: 30_000 });
    await expect(page.locator('[data-verdict]')).toHaveCount(0);
    await page.locator('[name=tap][value="1.1"]').click();
    await expect(page.locator('[data-chosen]')).toHaveAttribute('data-card', CARDS[0]);
    await expect(page.locator('#picture')).toBeVisible();
    await press(page, 'Yes, solve it');
    await expect(page.locator('#read')).toContainText('These are the cards of deal 617');
  });
});

test('cards are dragged, swapped and removed by key, and Back after Clear loses nothing', async ({
  page,
}) => {
  await openEditor(page);
  await page.locator('#type').pressSequentially('7h10s');
  const [from, to] = [await middleOf(page.locator('#put-KC')), await middleOf(page.locator('[value="2.1"]'))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  expect([await column(page, 1), await column(page, 2)]).toEqual(['7H TS', 'KC']);

  await page.locator('[value="1.1"]').press('Enter');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.locator('[value="1.2"]').press('Enter');
  await page.keyboard.press('Delete');
  expect([await column(page, 1), await column(page, 2)]).toEqual(['KC', '7H']);
  await expectAccessible(page);

  await follow(page, 'Clear');
  await expect(page.locator('#table [data-card]')).toHaveCount(0);
  await page.goBack();
  await expect(page.locator('#table [data-card]')).toHaveCount(2);
});

test('a pasted picture is read, and stays through a reload', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const bytes = [...(await page.screenshot())];
  await page.goto('/solve', { waitUntil: 'networkidle' });
  await page.evaluate((picture) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(picture)], 'image.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes);
  await expect(page).toHaveURL(/edit=/, { timeout: 30_000 });
  await page.reload();
  await expect(page.locator('#picture')).toBeVisible();
  expect(await column(page, 1)).toBe('JD KD 2S 4C 3S 6D 6S');
});
