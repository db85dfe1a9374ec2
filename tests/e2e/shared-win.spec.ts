import { expect, test } from '@playwright/test';
import { WON } from '../support/games.ts';
import { parMoves } from '../support/par.ts';
import { openBoard } from '../support/browser/board.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { typeMoves } from '../support/browser/win.ts';

const title = (page) => page.locator('#win-title');

withAndWithoutScript((open) => {
  test('a shared win says so, and leads to its replay and its deal', async ({ page }) => {
    await open(page, `/play?${WON.freecell}`);
    await expect(title(page)).toHaveText('A shared game');
    await expect(page.locator('#board')).not.toContainText('You won');
    await follow(page, 'Watch the replay');
    await expect(page.locator('#progress')).toContainText('Move 0 of');
    await page.goBack();
    await follow(page, 'Try this deal');
    await expect(page).toHaveURL('/play?deal=1');
  });

  test('a win stays the player’s after a reload, with no cookie and no storage', async ({ page }) => {
    await open(page, '/play?deal=1');
    await typeMoves(page, parMoves(1));
    await expect(page.locator('#win [data-record]')).toBeVisible();
    await page.context().clearCookies();
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    await page.reload();
    await expect(title(page)).toHaveText('You won!');
    await expect(page.locator('#narration')).toContainText('You won!');

    const friend = await page.context().newPage();
    await open(friend, page.url());
    await expect(title(friend)).toHaveText('A shared game');
  });
});

test('Undo and Redo do not make a shared win the visitor’s', async ({ page }) => {
  await openBoard(page, `/play?${WON.freecell}`);
  await press(page, 'Undo');
  await expect(title(page)).toBeHidden();
  await press(page, 'Redo');
  await expect(title(page)).toHaveText('A shared game');
  await expect(page.locator('#board')).not.toContainText('You won');
});
