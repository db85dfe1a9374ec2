// The browser's copy of the player's games, and the cookie that says whose they are.
import { expect } from '@playwright/test';
import { MOST_KEPT_GAMES } from '../../src/features/records/script/game-store.ts';
import { clickMove, expectGame, openBoard, recordedGames } from '../support/browser/board.ts';
import { testWithLine as test } from '../support/browser/line.ts';
import { delivered, moveOnce, postMoves, results, storedKeys } from '../support/browser/record.ts';
import { follow, withAndWithoutScript } from '../support/browser/script.ts';
import { typeMoves } from '../support/browser/win.ts';
import { ownMoves } from '../support/par.ts';
import { openReleased, readFixture, SECOND } from '../support/released.ts';

test.use({ reducedMotion: 'reduce' });

const codeOf = async (page) => (await page.context().cookies()).find(({ name }) => name === 'player').value;

withAndWithoutScript((open) => {
  for (const [which, path] of [
    ['first', '/play?deal=1'],
    ['later', '/play?deal=1&moves=Wa'],
  ]) {
    test(`a ${which} move that loses its cookies on the way loses no record`, async ({ page, line }) => {
      await postMoves(page, 2);
      if (which === 'later') await postMoves(page, 1, '4a');
      await open(page, path);
      const code = await codeOf(page);
      line.cookieless = 1;
      await clickMove(page, '8C', 'b');
      expect(line.cookieless).toBeLessThanOrEqual(0);
      await expect
        .poll(() => recordedGames(page))
        .toEqual([
          expect.stringMatching(/^won .play\?deal=2&/),
          `playing /play${new URL(page.url()).search}`,
        ]);
      expect(await codeOf(page)).toBe(code);
    });
  }
});

test('with cookies blocked the game plays on, and says that it is not recorded', async ({ page, line }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  // What a browser does that refuses a site its cookies.
  line.cookieless = Infinity;
  await page.addInitScript(() => {
    const refusal = new DOMException('Access is denied', 'SecurityError');
    const refuse = () => {
      throw refusal;
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
    navigator.locks.request = () => Promise.reject(refusal);
  });
  await openBoard(page, '/play?deal=1');
  await clickMove(page, '6H', 'a');
  await clickMove(page, '8C', 'b');
  await expect(page.locator('[data-record=no-cookies]')).toBeVisible();
  await expectGame(page, 'deal=1&moves=Wacb');
  expect(errors).toEqual([]);
});

test('a login page or a stalled line takes no win from the record’s page, and holds up no other tab', async ({
  page,
  context,
}) => {
  await openBoard(page, '/play?deal=1');
  await page.route('**/fragments/board', (route) => route.fulfill({ body: '<h1>Welcome aboard</h1>' }));
  await typeMoves(page, ownMoves(1));
  await expect(page.locator('#win')).toBeVisible();
  await page.goto('/record');
  await expect(page.locator('#catch-up')).toBeVisible();
  expect(await storedKeys(page, 'outbox:')).toHaveLength(1);

  await page.clock.install();
  await page.route('**/fragments/board', () => {});
  await Promise.all([page.waitForRequest('**/fragments/board'), page.reload()]);
  const other = await context.newPage();
  await openBoard(other, '/play?deal=2');
  await page.clock.fastForward(16_000);
  await expect(page.locator('#catch-up')).toBeVisible();
  await delivered(other);
  expect(await results(other)).toEqual(['1 won']);
});

test('the store keeps only so many games, never drops one that is unsent, and asks to be kept', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await page.route('**/fragments/board', (route) => route.abort());
  await openBoard(page, '/play?deal=1');
  await page.evaluate((count) => {
    for (let index = 0; index < count; index++) {
      const deal = `deal=${1000 + index}`;
      const told = JSON.stringify({
        id: `kept${1000 + index}`,
        link: deal,
        began: index,
        moved: index,
        steps: 1,
      });
      localStorage.setItem(`game:${deal}`, told);
      if (index === 0) localStorage.setItem('outbox:kept1000', told);
    }
  }, MOST_KEPT_GAMES + 20);
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await moveOnce(page);

  const kept = await storedKeys(page, 'game:');
  expect(kept).toHaveLength(MOST_KEPT_GAMES + 1);
  expect(kept).toEqual(expect.arrayContaining(['game:deal=1', 'game:deal=1000', 'game:deal=1021']));
  expect(await storedKeys(page, 'outbox:')).toHaveLength(2);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
});

test('the games that 807c364 left waiting in a browser reach the record, and Play goes on', async ({
  page,
  context,
  line,
}) => {
  const { cookies, storage, link } = readFixture(`${SECOND.release}sqlite/released.json`).browser;
  const site = await openReleased('sqlite', SECOND);
  try {
    line.site = site.url;
    await context.addCookies(
      Object.entries(cookies).map(([name, value]) => ({ name, value, url: line.url })),
    );
    await page.clock.install({ time: SECOND.now });
    await page.goto('/privacy');
    await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
    const before = await results(page);

    await openBoard(page, '/play?deal=5');
    await delivered(page);
    expect(await results(page)).toEqual([...before, '32 won', '33 playing']);
    expect(await storedKeys(page, 'last')).toEqual([]);
    await follow(page, 'Play');
    await expectGame(page, link.split('?')[1]);
  } finally {
    await site.stop();
  }
});
