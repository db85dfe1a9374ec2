import { expect, test } from '@playwright/test';
import { WON } from '../../support/games.ts';
import {
  card,
  dragTo,
  expectGame,
  middleOf,
  movesOf,
  openBoard,
  pile,
  setPreferences,
  settled,
} from '../../support/browser/board.ts';

const flights = (page) =>
  page.evaluate(() => document.getAnimations().flatMap(({ effect }) => effect.target.dataset.card ?? []));

/** Stops the clock of all animations, so that a busy machine cannot miss one. */
async function freezeAnimations(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

test('a game is won by dragging, with the same history as by clicking', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  for (const { name, to } of movesOf(WON.freecell)) {
    await dragTo(page, name, await middleOf(pile(page, to)));
    await settled(page);
  }
  await expectGame(page, WON.freecell);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeFocused();
});

test('a drop beside a legal pile counts, and one on an illegal pile slides back and says why', async ({
  page,
}) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  const place = await card(page, 'JH').boundingBox();
  await dragTo(page, 'JH', await middleOf(card(page, '6S')));
  await expect(page.getByRole('alert')).toContainText('does not fit on the six of spades');
  await settled(page);
  expect(await middleOf(card(page, 'JH'))).toMatchObject({ x: place.x + place.width / 2 });

  const queen = await middleOf(card(page, 'QS'));
  await dragTo(page, 'JH', { x: queen.x + place.width * 0.8, y: queen.y });
  await expectGame(page, 'deal=1&moves=Wacbq4');
});

test('a run follows the pointer, and a drop where it came from is no move', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacbq4');
  const [queen, jack] = [await middleOf(card(page, 'QS')), await middleOf(card(page, 'JH'))];
  await dragTo(page, 'QS', { x: queen.x + 12, y: queen.y + 20 }, { drop: false });
  expect((await middleOf(card(page, 'JH'))).x).toBeCloseTo(jack.x + 12, 0);
  await page.mouse.up();
  await settled(page);
  await expectGame(page, 'deal=1&moves=Wacbq4');
  await expect(page.locator('#table :checked')).toHaveCount(0);
});

test('a double click plays the best move', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  await card(page, 'JH').dblclick();
  await expectGame(page, 'deal=1&moves=Wacbq4');
});

test('with one-tap moves a click plays the best move, and a double click plays just one', async ({
  page,
}) => {
  await setPreferences(page, 'tap-move');
  await openBoard(page, '/play?deal=1');
  await card(page, '6H').click();
  await settled(page);
  await card(page, '8C').dblclick({ position: { x: 20, y: 10 } });
  await settled(page);
  await expectGame(page, 'deal=1&moves=Wacb');
});

test('a move, its automatic moves and undo are animated', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacbq4');
  await freezeAnimations(page);
  await card(page, '4D').dblclick();
  await expect.poll(() => flights(page)).toEqual(expect.arrayContaining(['4D', 'AH', '2H']));

  await openBoard(page, '/play?deal=1&moves=Wa');
  await freezeAnimations(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await flights(page)).toContain('6H');
});

test('nothing is animated when reduced motion is asked for', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openBoard(page, `/play?${WON.freecell}&at=38`);
  await freezeAnimations(page);
  await page.getByRole('button', { name: 'Redo' }).click();
  await expectGame(page, WON.freecell);
  expect(await flights(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('a game is won by taps', async ({ page }) => {
    await openBoard(page, '/play?deal=1');
    for (const { name, to } of movesOf(WON.freecell)) {
      await card(page, name).tap();
      await pile(page, to).tap();
      await settled(page);
    }
    await expectGame(page, WON.freecell);
  });

  test('a game is won by dragging a finger, and the page does not scroll', async ({ page }) => {
    await openBoard(page, `/play?deal=2&game=bakers`);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const { name, to } of movesOf(WON.bakers)) {
      const [from, onto] = [await middleOf(card(page, name)), await middleOf(pile(page, to))];
      await touch('touchStart', from);
      await touch('touchMove', { x: (from.x + onto.x) / 2, y: (from.y + onto.y) / 2 });
      await touch('touchMove', onto);
      await touch('touchEnd');
      await settled(page);
    }
    await expectGame(page, WON.bakers);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
