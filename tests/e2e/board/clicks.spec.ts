import { expect, test } from '@playwright/test';
import { BLOCKED, boardPath, DEAL_1_SOLUTION, NEARLY_STUCK, WON } from '../../support/games.ts';
import {
  card,
  clickMove,
  expectGame,
  movesOf,
  openingQuery,
  pile,
  setPreferences,
} from '../../support/browser/board.ts';
import { press, withAndWithoutScript } from '../../support/browser/script.ts';
import { typeMoves } from '../../support/browser/win.ts';
import { openDealChooser, openMore } from '../../support/browser/sheets.ts';

const litPiles = (page) =>
  page
    .locator('[data-pile]')
    .evaluateAll((piles) =>
      piles
        .filter((each) => getComputedStyle(each).getPropertyValue('--ring').startsWith('solid'))
        .map(({ dataset }) => dataset.pile),
    );

withAndWithoutScript((open) => {
  for (const [game, query] of Object.entries(WON)) {
    test(`${game} is won by clicking`, async ({ page }) => {
      await open(page, `/play?${openingQuery(query)}`);
      for (const { name, to } of movesOf(query)) await clickMove(page, name, to);
      await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
      await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'won');
      await expectGame(page, query);
    });
  }

  test('a card lights where it can go, and a double click plays its best move', async ({
    page,
    javaScriptEnabled,
  }) => {
    await open(page, '/play?deal=1&moves=Wacb');
    expect(await litPiles(page)).toEqual([]);
    await card(page, 'JH').click();
    expect(await litPiles(page)).toEqual(['c', 'd', '4']);
    await card(page, 'JH').click({ clickCount: javaScriptEnabled ? 2 : 1 });
    await expectGame(page, 'deal=1&moves=Wacbq4');
  });

  test('undo, redo and restart', async ({ page }) => {
    await open(page, '/play?deal=1&moves=Wacbq4NcCzGz');
    await press(page, 'Undo');
    await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz&at=3');
    await press(page, 'Redo');
    await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz');
    await press(page, 'Restart');
    await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz&at=0&undo=4');
    await press(page, 'Undo');
    await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz');
    await press(page, 'New game');
    await expect(page).toHaveURL(/\?deal=\d+$/);
  });

  test('a run that is too long is blocked, and the limit says why', async ({ page }) => {
    await open(page, boardPath(BLOCKED));
    await expect(page.getByRole('link', { name: 'Cards you can carry: 1' })).toBeInViewport();
    await card(page, '9S').click();
    await expect(page.getByText('You can carry 1 card onto a column')).toBeInViewport();
    await pile(page, '2').click();
    await expect(page.getByRole('alert')).toHaveText(
      'That run has 3 cards, and you can carry only 1 onto a column.',
    );
  });

  test('a game with no move left says so', async ({ page }) => {
    await open(page, boardPath(NEARLY_STUCK));
    await clickMove(page, 'KS', 'd');
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'stuck');
    await expect(page.getByText('There are no legal moves left')).toBeInViewport();
  });

  test('typed moves are played, and wrong ones stay in their box', async ({ page, javaScriptEnabled }) => {
    await open(page, '/play?deal=1');
    const box = page.getByLabel('Type moves');
    await openMore(page);
    await box.fill('4a 7a "<b>');
    await box.press('Enter');
    await expect(page.getByRole('alert')).toContainText('Move 2, “7a”, is wrong.');
    if (!javaScriptEnabled) await openMore(page);
    await expect(page.locator('#type-problem')).toBeVisible();
    await expect(box).toHaveValue('4a 7a "<b>');
    await box.fill('4A, 7B');
    await box.press('Enter');
    await expectGame(page, 'deal=1&moves=Wacb');
    await expect(box).toHaveValue('');
  });

  test('with autoplay off, typed moves send nothing home until that is asked for', async ({ page }) => {
    const atHome = pile(page, 'h').locator('[data-card]');
    await setPreferences(page, 'autoplay-off');
    await open(page, '/play?deal=1');
    await typeMoves(page, '6a 6b');
    await expect(page.locator('#move-count')).toHaveText('2');
    await expect(atHome).toHaveCount(0);
    await page.locator('#do-home').click();
    await expect(atHome).toHaveCount(3);
    await expect(page.locator('#move-count')).toHaveText('2');
    await press(page, 'Undo');
    await expect(atHome).toHaveCount(0);
    await expect(page.locator('#move-count')).toHaveText('2');
  });

  test('with autoplay off, a whole solution may still leave out what goes home by itself', async ({
    page,
  }) => {
    await setPreferences(page, 'autoplay-off');
    await open(page, '/play?deal=1');
    await typeMoves(page, DEAL_1_SOLUTION);
    await expectGame(page, WON.freecell);
  });

  test('the deal box takes a number, a game and cells, and keeps a wrong number', async ({ page }) => {
    await open(page, '/play?deal=1');
    await openDealChooser(page);
    await page.getByLabel('Deal number').fill('6l7');
    await page.getByRole('combobox', { name: 'Game' }).selectOption('bakers');
    await page.getByRole('combobox', { name: 'Cells' }).selectOption('6');
    await press(page, 'Deal');
    await expect(page.getByRole('alert')).toContainText('“6l7” is not a deal number');
    await expect(page.getByLabel('Deal number')).toHaveValue('6l7');
    await page.getByLabel('Deal number').fill(' #617');
    await press(page, 'Deal');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Baker’s Game, deal 617, 6 cells');
  });

  test('deal 11982 says that it cannot be won, and offers five cells', async ({ page }) => {
    await open(page, '/play?deal=11.982');
    await expect(page.getByText('This deal cannot be won')).toBeInViewport();
    await page.getByRole('link', { name: 'Try it with 5 cells' }).click();
    await expectGame(page, 'deal=11982&cells=5');
    await expect(page.getByText('This deal cannot be won')).toHaveCount(0);
  });

  test('moves work under another host name over plain HTTP', async ({ page, baseURL }) => {
    await open(page, `${baseURL.replace('127.0.0.1', 'freecell.test')}/play?deal=1`);
    await clickMove(page, '6H', 'a');
    await expectGame(page, 'deal=1&moves=Wa');
  });

  test('another language keeps the game', async ({ page }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await page.getByRole('link', { name: 'עברית' }).first().click();
    await expect(page).toHaveURL('/he/play?deal=1&moves=Wa');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('Enter on a card does no harm, and the card can be put down', async ({ page }) => {
    await page.goto('/play?deal=1');
    await card(page, '6H').click();
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Put it down' }).click();
    expect(await litPiles(page)).toEqual([]);
    await expectGame(page, 'deal=1');
  });
});
