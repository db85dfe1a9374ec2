// What a click, a tap, a drop or a key means when it could mean several things.
import { expect, test } from '@playwright/test';
import {
  card,
  dragTo,
  expectGame,
  middleOf,
  openBoard,
  pile,
  setPreferences,
} from '../../support/browser/board.ts';
import { typeMoves } from '../../support/browser/win.ts';

test.use({ reducedMotion: 'reduce' });

const held = (page) => page.locator('#table :checked');

test('a drop squarely on a wrong column is refused, even beside one that fits', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 360, height: 700 },
  ]) {
    await page.setViewportSize(viewport);
    const { x, y } = await middleOf(card(page, '6C'));
    await dragTo(page, 'JH', { x: x - 4, y });
    await expect(page.getByRole('alert')).toContainText('does not fit on the six of clubs');
    await expectGame(page, 'deal=1&moves=Wacb');
  }
});

test('a slow second click puts the card down, and clicks on a buried card move nothing', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await card(page, '6H').click();
  await card(page, '6H').click();
  await expect(held(page)).toHaveCount(0);
  await card(page, 'AD').click();
  await card(page, 'AD').click();
  await card(page, 'AD').dblclick();
  await expect(page.getByRole('alert')).toContainText('The ace of diamonds is buried');
  await expectGame(page, 'deal=1');
});

test('a double click on a destination makes one move', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  await card(page, 'JH').click();
  await pile(page, 'c').dblclick();
  await expectGame(page, 'deal=1&moves=Wacbqc');
});

test('a tap on a pile that cannot take the card says why, and the next move is still played', async ({
  page,
}) => {
  await openBoard(page, '/play?deal=1');
  await card(page, '6S').click();
  await card(page, '9C').click();
  await expect(page.getByRole('alert')).toContainText('The six of spades does not fit on the nine of clubs');
  await pile(page, 'a').click();
  await expectGame(page, 'deal=1&moves=ga');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test.describe('by finger', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a second tap plays the best move', async ({ page }) => {
    await openBoard(page, '/play?deal=1');
    await card(page, '6H').tap();
    await card(page, '6H').tap();
    await expectGame(page, 'deal=1&moves=Wa');
  });

  test('with one-tap moves, taps that slide 12 px take a card to each of its places in turn', async ({
    page,
  }) => {
    await setPreferences(page, 'tap-move');
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await openBoard(page, '/play?deal=1&moves=Wacb');
    for (const moves of ['Wacbq4', 'Wacbq4qc']) {
      const { x, y } = await middleOf(card(page, 'JH'));
      await touch('touchStart', { x, y });
      await touch('touchMove', { x: x + 12, y });
      await touch('touchEnd');
      await expectGame(page, `deal=1&moves=${moves}`);
    }
  });
});

test('keys work after the skip link and after the forms under More, and Back leaves in one step', async ({
  page,
}) => {
  await page.goto('/settings');
  await openBoard(page, '/play?deal=1');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(card(page, '9C').getByRole('radio')).toBeFocused();

  await typeMoves(page, '4a');
  await expectGame(page, 'deal=1&moves=Wa');
  await expect(page.locator('#more')).toBeFocused();
  await page.keyboard.type('7b');
  await page.locator('#do-review').click();
  await page.locator('[data-verdict]').waitFor();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('#table :focus')).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL('/settings');
  await page.goForward();
  await expectGame(page, 'deal=1&moves=Wacb');
});

test('any other key disarms S, and a hint puts the focus on its card', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.press('s');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('4asu');
  await expectGame(page, 'deal=1&moves=Wa&at=0');
  await page.keyboard.type('i');
  await page.locator('[data-goal]').waitFor();
  await page.keyboard.type('i');
  await expect(page.locator('.card[data-mark=hint] input')).toBeFocused();
});
