// How many taps the usual next steps take on a phone, and how the sheets over the board open and close.
import { expect, test } from '@playwright/test';
import { clickMove, expectGame, openBoard } from '../support/browser/board.ts';
import { postMoves } from '../support/browser/record.ts';
import { withAndWithoutScript } from '../support/browser/script.ts';
import { historyPlace, openDealChooser, openMore } from '../support/browser/sheets.ts';
import { typeMoves, winClean } from '../support/browser/win.ts';
import { CIRCLING, DEAL_1_SOLUTION, WON } from '../support/games.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

/** One tap, on something that needs no scrolling. */
async function tap(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  await control.tap();
}

const more = (page) => page.getByRole('dialog', { name: 'More' });
const chooser = (page) => page.getByRole('dialog', { name: 'Choose a deal' });

withAndWithoutScript((open) => {
  test('home to the next deal is one tap', async ({ page }) => {
    for (const deal of [4249, 4250, 4251]) await postMoves(page, deal);
    await page.goto('/');
    await tap(page.locator('main .button').first());
    await expectGame(page, 'deal=4252');
  });

  test('home to the game in hand is one tap', async ({ page }) => {
    await postMoves(page, 2);
    await postMoves(page, 1, '4a 7b');
    await page.goto('/');
    await tap(page.locator('main .button').first());
    await expectGame(page, 'deal=1&moves=Wacb');
  });

  test('a win to the next deal is one tap', async ({ page }) => {
    await postMoves(page, 4249);
    await open(page, '/play?deal=4250');
    await winClean(page);
    await tap(page.locator('#win .primary'));
    await expectGame(page, 'deal=4251');
  });

  test('a dead end to why it was lost is one tap', async ({ page }) => {
    await open(page, `/play?${CIRCLING}`);
    await tap(page.locator('#impasse').getByRole('button', { name: 'Analyse' }));
    const why = page.locator('[data-losing-move]');
    await expect(why).toContainText(/Move \d+ lost the game\.\s+You filled the last cell/);
    await expect(why).toBeInViewport({ ratio: 1 });
  });

  test('the board to a chosen deal is two taps and the digits, and Back is one step', async ({ page }) => {
    await page.goto('/privacy');
    await open(page, '/play?deal=1&moves=Wa');
    await tap(page.locator('#do-choose'));
    await page.keyboard.type('617');
    await tap(chooser(page).getByRole('button', { name: 'Deal', exact: true }));
    await expect(page.locator('h1')).toHaveText('FreeCell, deal 617');
    await page.goBack();
    await expectGame(page, 'deal=1&moves=Wa');
    await page.goBack();
    await expect(page).toHaveURL('/privacy');
  });

  test('a sheet stands over the board, whole, until Esc or its own button closes it', async ({ page }) => {
    await open(page, '/play?deal=1');
    for (const [show, sheet] of [
      [openMore, more(page)],
      [openDealChooser, chooser(page)],
    ])
      for (const close of [
        () => page.keyboard.press('Escape'),
        () => tap(sheet.getByRole('button', { name: 'Close' })),
      ]) {
        const place = await historyPlace(page);
        await show(page);
        await expect(sheet).toBeInViewport({ ratio: 1 });
        expect(await sheet.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
        await expect(page.locator('#table')).toBeInViewport({ ratio: 1 });
        await close();
        await expect(sheet).toBeHidden();
        await expect.poll(() => historyPlace(page)).toBe(place);
      }
    await expectGame(page, 'deal=1');
  });

  for (const [name, show, control, address] of [
    ['a level', openDealChooser, '.levels [value=easy]', /\/play\?deal=\d+$/],
    ['a link under More', openMore, '#share', '/share?deal=1&moves=Wa'],
  ])
    test(`Back from ${name} leads to the board, and then leaves it`, async ({ page }) => {
      await page.goto('/privacy');
      await open(page, '/play?deal=1&moves=Wa');
      await show(page);
      await tap(page.locator(control));
      await expect(page).toHaveURL(address);
      await page.goBack();
      await expectGame(page, 'deal=1&moves=Wa');
      await page.goBack();
      await expect(page).toHaveURL('/privacy');
    });
});

test('Back closes a sheet and keeps the game, and then leaves the board', async ({ page }) => {
  await page.goto('/privacy');
  await openBoard(page, '/play?deal=1');
  await clickMove(page, '6H', 'a');
  const place = await historyPlace(page);
  const chooseUnderMore = async () => {
    await openMore(page);
    await more(page).getByRole('button', { name: 'Choose a deal' }).click();
  };
  for (const show of [openMore, openDealChooser, chooseUnderMore]) {
    await show(page);
    await expect.poll(() => historyPlace(page)).toBe(place + 1);
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectGame(page, 'deal=1&moves=Wa');
  }
  await page.goBack();
  await expect(page).toHaveURL('/privacy');
});

test('F3 chooses a deal, and after Esc the keys are the board’s again', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.press('F3');
  await expect(chooser(page).getByLabel('Deal number')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(chooser(page)).toBeHidden();
  await page.keyboard.type('4a');
  await expectGame(page, 'deal=1&moves=Wa');

  await page.keyboard.press('F3');
  await page.keyboard.type('617');
  await page.keyboard.press('Enter');
  await expect(page.locator('h1')).toHaveText('FreeCell, deal 617');
});

test('a win that was typed in the sheet keeps its address, stays the player’s, and Back leaves it', async ({
  page,
  context,
}) => {
  await page.goto('/privacy');
  await openBoard(page, '/play?deal=1');
  await typeMoves(page, DEAL_1_SOLUTION);
  await expectGame(page, WON.freecell);
  await expect(page.locator('#win [data-record]')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/privacy');

  // Now only the tab's history knows whose win it is.
  await context.clearCookies();
  await page.evaluate(() => localStorage.clear());
  await page.goForward();
  await page.reload();
  await expectGame(page, WON.freecell);
  await expect(page.locator('#win-title')).toHaveText('You won!');
});
