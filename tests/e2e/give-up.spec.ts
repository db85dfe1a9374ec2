import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { clickMove, movesOf, openBoard } from '../support/browser/board.ts';
import {
  delivered,
  giveUp,
  moveOnce,
  postMoves,
  results,
  setHidden,
  streakOf,
} from '../support/browser/record.ts';
import { press, withAndWithoutScript } from '../support/browser/script.ts';
import { winClean } from '../support/browser/win.ts';
import { CIRCLING } from '../support/games.ts';
import { underMore } from '../support/browser/sheets.ts';

test.use({ reducedMotion: 'reduce' });

const givenUp = (page) => page.locator('[data-record=given-up]');

withAndWithoutScript((open) => {
  test('the board says what giving up costs, and does it only when that is confirmed', async ({ page }) => {
    await postMoves(page, 2);
    await open(page, '/play?deal=1');
    await expect(page.locator('#do-give-up')).toBeDisabled();
    await clickMove(page, '6H', 'a');
    await underMore(page, async () => {
      await press(page, 'Give up');
      await expect(page.locator('#stake')).toHaveText('Giving up ends your streak of 1.');
      await press(page, 'Play on');
      await press(page, 'Close');
    });
    expect(await results(page)).toEqual(['2 won', '1 playing']);

    await giveUp(page);
    await expect(givenUp(page)).toBeVisible();
    await expect(page.locator('#streak')).toHaveText('Streak 0 (best 1)');
    await expect(page.locator('#do-give-up')).toBeDisabled();
    expect(await results(page)).toEqual(['2 won', '1 lost']);
  });

  test('a dead end offers to give up', async ({ page }) => {
    const burst = movesOf(CIRCLING).map(({ name, to }) => `${name}-${to}`);
    await page.request.post('/play?deal=8', { form: { burst: burst.join(' ') } });
    await open(page, `/play?${CIRCLING}`);
    await press(page.locator('#impasse'), 'Give up');
    await press(page, 'Yes, give up');
    await expect.poll(() => results(page)).toEqual(['8 lost']);
  });

  test('the panel of a win gives up the game on which it waits, and stays', async ({ page }) => {
    await postMoves(page, 1, '1a');
    await open(page, '/play?deal=2');
    await winClean(page);
    await press(page.locator('#win'), 'give up');
    await expect(page.locator('#streak')).toHaveAttribute('data-streak', '1');
    await expect(page.locator('#win')).toBeVisible();
    expect(await results(page)).toEqual(['1 lost', '2 won']);
  });

  test('a stale press does not end a later game of the same deal', async ({ page }) => {
    const link = await postMoves(page, 1, '1a');
    await open(page, link);
    await page.request.post(link, { form: { do: 'give-up' } });
    await postMoves(page, 1, '2a');
    await giveUp(page);
    await expect(page.locator('#go-on')).toBeVisible();
    expect(await results(page)).toEqual(['1 lost', '1 playing']);
  });
});

test('the record gives up one game, or all at once', async ({ page }) => {
  await postMoves(page, 1);
  for (const deal of [2, 3, 4]) await postMoves(page, deal, '1a');
  await postMoves(page, 5);
  await page.goto('/record');
  await expect(page.locator('.waiting-wins')).toContainText('Streak 1. One more win waits on deal 2');
  const third = page.locator('#unfinished li', { hasText: 'deal 3' });
  await expect(third).toContainText('Giving up ends your streak of 1');
  await press(third, 'Give up');
  await expect(page.locator('#unfinished li')).toHaveCount(2);
  expect(await streakOf(page)).toEqual([0, 1]);

  await page.getByText('Give up all 2 unfinished games').click();
  await press(page, 'Yes, give them all up');
  await expect(page.getByRole('status')).toHaveText('Those games are given up.');
  expect(await results(page)).toEqual(['1 won', '2 lost', '3 lost', '4 lost', '5 won']);
  expect(await streakOf(page)).toEqual([1, 0]);
});

test('with no connection a game is given up and begun again, and the record has both', async ({ page }) => {
  await openBoard(page, await postMoves(page, 1, '1a'));
  await page.route('**/fragments/board', (route) => route.abort());
  await underMore(page, async () => {
    await page.locator('#do-give-up').click();
    await expectAccessible(page);
    await press(page, 'Yes, give up');
  });
  await expect(page.locator('#do-give-up')).toBeDisabled();
  await press(page, 'Restart');
  await moveOnce(page, '2a');
  await expect(page.locator('#do-give-up')).toBeEnabled();
  await page.unrouteAll();
  await delivered(page);
  expect(await results(page)).toEqual(['1 lost', '1 playing']);
});

test('a board that was open before the game began in another tab can give it up', async ({
  page,
  context,
}) => {
  await openBoard(page, '/play?deal=1');
  const other = await context.newPage();
  await openBoard(other, '/play?deal=1');
  await clickMove(other, '6H', 'a');
  await setHidden(page, false);
  await giveUp(page);
  await delivered(page);
  expect(await results(page)).toEqual(['1 lost']);
});
