// What a streak player meets: the warning, the games in hand, Back, and the time.
import { expect, test } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { dailyDeal } from '../../src/survey/days.ts';
import { linkAt } from '../support/games.ts';
import { TEST_NOW } from '../support/today.ts';
import {
  card,
  clickMove,
  expectGame,
  openBoard,
  recordedGames,
  setPreferences,
} from '../support/browser/board.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { typeMoves, win } from '../support/browser/win.ts';

test.use({
  reducedMotion: 'reduce',
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const expectStreak = (page, length) =>
  expect(page.locator('[data-streak]').first()).toHaveAttribute('data-streak', String(length));
const warning = (page) => page.locator('[data-record=at-stake]');
const results = async (page) => (await recordedGames(page)).map((game) => game.split(' ')[0]);

async function moveOnce(page) {
  await typeMoves(page, '1a');
  await expect(page).toHaveURL(/moves=/);
  await expect(page.locator('#move')).not.toHaveAttribute('data-busy');
}

withAndWithoutScript((open) => {
  test('the board shows the streak, and says what a move would cost before it is made', async ({ page }) => {
    await open(page, '/play?deal=2');
    await win(page);
    await expect(page.locator('#win-streak')).toHaveText('1');
    await expectStreak(page, 1);
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');

    await open(page, '/play?deal=3');
    await expect(warning(page)).toContainText('A move here gives up deal 1 and your streak of 1.');
    await follow(page, 'Back to deal 1');
    await expectGame(page, 'deal=1&moves=Wa');
    await open(page, '/play?deal=3');
    await moveOnce(page);
    await expectStreak(page, 0);
    await expect(warning(page)).toHaveCount(0);
    await expect(page.locator('#streak')).toHaveText('Streak 0 (best 1)');
  });

  test('other rules, the daily deal and an example give nothing up, and each game resumes', async ({
    page,
  }) => {
    for (const path of ['/play?deal=1', '/play?deal=1&cells=3', '/daily']) {
      await open(page, path);
      await expect(warning(page)).toHaveCount(0);
      await moveOnce(page);
    }
    await expect(page.locator('#daily-note')).toContainText(/Today’s deal.*midnight UTC, in about 11 hours/);
    const daily = page.url();
    await page.goto('/rules');
    await page.locator('.play-link').first().click();
    await clickMove(page, '3D', 'a');
    await clickMove(page, '2C', 'b');
    await open(page, await page.getByRole('link', { name: 'Play on' }).getAttribute('href'));
    await typeMoves(page, '1c');
    await expect(page).toHaveURL(/moves=/);
    expect(await results(page)).toEqual(['playing', 'playing', 'playing']);

    await follow(page, 'Play');
    await expect(page).toHaveURL(daily);
    await page.goto('/daily');
    await expect(page).toHaveURL(daily);
    await page.goto(`/play?deal=${dailyDeal(new Date(TEST_NOW))}`);
    await expect(page.locator('[data-record=under-way] a')).toHaveAttribute('href', /moves=/);
  });

  test('taking over from the solver wins one’s own game, with help', async ({ page }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await press(page, 'From here');
    await page.waitForURL(/watch/);
    const { turns } = linkAt(page.url()).game;
    await page.goto(page.url().replace(/at=\d+/, `at=${turns.length - 1}`));
    await open(page, await page.locator('#take-over').getAttribute('href'));
    await clickMove(page, cardName(turns.at(-1).move.card), turns.at(-1).move.to);
    await expect(page.locator('#win [data-record]')).toContainText('with the solver’s help');
    expect(await results(page)).toEqual(['won']);
  });

  test('after Back, the home page continues from the latest move', async ({ page }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await page.goto('/');
    // The link is hidden while the page hands in the outbox and loads again, which would cut the next visit short.
    await expect(page.locator('#continue')).toBeVisible();
    await open(page, await page.locator('#continue').getAttribute('href'));
    await clickMove(page, '8C', 'b');
    while (new URL(page.url()).pathname !== '/') {
      // Chromium cannot go back from a page that it is still bringing in.
      await expect(page.locator('footer')).toBeAttached();
      await page.goBack({ waitUntil: 'commit' });
    }
    await page.locator('#continue').click();
    await expectGame(page, 'deal=1&moves=Wacb');
  });
});

test('a board that was left open learns of a game begun in another tab', async ({ page, context }) => {
  await openBoard(page, '/play?deal=3');
  const other = await context.newPage();
  await openBoard(other, '/play?deal=1');
  await clickMove(other, '6H', 'a');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(warning(page)).toContainText('gives up deal 1.');
});

test('playing time stops while hidden, goes with the game to a new tab, and stays out of the next', async ({
  page,
  context,
}) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setPreferences(page, 'clock-on');
  await page.clock.install({ time: 0 });
  await openBoard(page, '/play?deal=1');
  await page.clock.pauseAt(60_000);
  await clickMove(page, '6H', 'a');
  await page.clock.runFor(30_000);
  await hide(true);
  await page.clock.runFor(100_000);
  await hide(false);
  await page.clock.runFor(12_000);
  await clickMove(page, '8C', 'b');

  await page.clock.resume();
  const other = await context.newPage();
  await openBoard(other, '/play?resume');
  await expect(card(other, '8C')).toBeVisible();
  await expect(other.locator('#clock')).toHaveAttribute('data-played', '42000');
  await openBoard(page, '/play?deal=2');
  await expect(page.locator('#clock')).toHaveText('0:00');
});
