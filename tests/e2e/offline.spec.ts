import { brotliCompressSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { FREECELL, makeRules } from '../../src/engine/rules.ts';
import { dailyDeal } from '../../src/survey/days.ts';
import { poolOf } from '../../src/survey/new-deal.ts';
import { emptyDatabase, settingsFor } from '../support/databases.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { startSite, untilRecording } from '../support/site.ts';
import { DEAL_1_SOLUTION, linkAt, WON } from '../support/games.ts';
import {
  clickMove,
  expectGame,
  movesOf,
  openBoard,
  openingQuery,
  recordedGames,
  setPreferences,
} from '../support/browser/board.ts';
import { testWithLine as test } from '../support/browser/line.ts';
import { delivered, moveOnce, postMoves, results, streakOf } from '../support/browser/record.ts';
import { follow, press } from '../support/browser/script.ts';
import { openDealChooser } from '../support/browser/sheets.ts';
import { typeMoves } from '../support/browser/win.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

async function visitOnce(page, path = '/play?deal=1') {
  await openBoard(page, path);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Every entry of every cache, as its address and its text. */
const cached = (page) =>
  page.evaluate(async () => {
    const entries = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      // The worker may delete an entry between these two reads.
      for (const key of await cache.keys())
        entries[key.url.replace(location.origin, '')] = (await (await cache.match(key))?.text()) ?? '';
    }
    return entries;
  });

const cachedAddresses = async (page) => Object.keys(await cached(page));

async function read(page, path) {
  await page.goto(path);
  await expect.poll(() => cachedAddresses(page)).toContain(path);
}

const setWorkerDate = (page, time) =>
  page
    .context()
    .serviceWorkers()[0]
    .evaluate((fixed) => {
      globalThis.Date = class extends Date {
        constructor(given = fixed) {
          super(given);
        }
      };
    }, time);

/** Waits for the board of a deal other than 1, and answers with its game. */
async function dealt(page) {
  await expect(page).toHaveURL(/\/play\?deal=(?!1(&|$))/);
  await page.locator('#move[data-live]').waitFor();
  const link = linkAt(page.url());
  await expectGame(page, new URL(page.url()).search.slice(1));
  return link;
}

async function win(page, query) {
  await openBoard(page, `/play?${openingQuery(query)}`);
  const moves = movesOf(query);
  for (const { name, to } of moves)
    await page.evaluate(
      (ids) => ids.forEach((id) => document.getElementById(id).click()),
      [`pick-${name}`, `to-${to}`],
    );
  await expect(page.locator('#win')).toBeVisible();
}

test('after one visit, any game opens and plays with no network', async ({ page, line }) => {
  await visitOnce(page);
  line.state = 'cut';
  await clickMove(page, '6H', 'a');
  await page.reload();
  await expectGame(page, 'deal=1&moves=Wa');
  await press(page, 'Undo');
  await expectGame(page, 'deal=1&moves=Wa&at=0');
  await press(page, 'Hint');
  await expect(page.getByRole('alert')).toContainText('That needs the server');

  for (const path of [
    '/play?deal=617&cells=0',
    '/nl/play?deal=5&game=eight-off',
    '/he/play?deal=999999&game=bakers&cells=6',
    `/play?${WON.freecell}`,
  ]) {
    const shown = async (state) => {
      line.state = state;
      await openBoard(page, path);
      await expectGame(page, path.split('?')[1]);
      await openDealChooser(page);
      // Only the server knows which deals to pass over.
      const next = linkAt(await page.locator('#next-deal').evaluate(({ href }) => href));
      if (state === 'cut') expect(next.deal).toBe(linkAt(page.url()).deal + 1);
      return {
        table: await page.locator('#table').ariaSnapshot(),
        texts: await page.locator('h1, #move-count, .carry b, #win-moves').allTextContents(),
        nextRules: next.game.rules,
        form: await page.locator('.deal-form').ariaSnapshot(),
      };
    };
    expect(await shown('cut')).toEqual(await shown('up'));
  }

  line.state = 'cut';
  await page.goto('/play?deal=11982');
  await expect(page.locator('#unwinnable')).toBeVisible();
  await page.goto('/play?deal=1&moves=Wa!!');
  await expect(page.getByRole('alert')).toContainText('cut off or changed');
  await page.goto('/play?deal=<b>');
  await expect(page.getByRole('alert')).toContainText(/<b>.* is not a deal number/);
  await page.getByLabel('Deal number').fill('5');
  await page.getByRole('combobox', { name: 'Cells' }).selectOption('2');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('eight-off');
  await page.getByLabel('Deal number').press('Enter');
  await expect(page.locator('#board h1')).toHaveText('Eight Off, deal 5');
});

test('new games that can be won, and the deal of the day, start with no network', async ({ page, line }) => {
  await setPreferences(page, 'level-hard');
  await visitOnce(page);
  line.state = 'cut';
  await page.goto('/play');
  expect(poolOf(FREECELL, 'hard')).toContain((await dealt(page)).deal);

  await openBoard(page, '/play?deal=1');
  await openDealChooser(page);
  await page.locator('.levels [value=easy]').click();
  expect(poolOf(FREECELL, 'easy')).toContain((await dealt(page)).deal);
  await page.goto('/play');
  expect(poolOf(FREECELL, 'easy')).toContain((await dealt(page)).deal);

  await openBoard(page, '/play?deal=1&game=bakers');
  await press(page, 'New game');
  const { deal, game } = await dealt(page);
  expect(game.rules).toEqual(makeRules('bakers'));
  expect(poolOf(game.rules)).toContain(deal);

  const day = '2026-03-04T23:00:00Z';
  await setWorkerDate(page, day);
  await page.goto('/nl/daily');
  await expect(page).toHaveURL(`/nl/play?deal=${dailyDeal(new Date(day))}`);

  line.state = 'up';
  await page.goto('/settings');
  await expect(page.locator('[name=level][value=easy]')).toBeChecked();
});

test('no game that is begun with no network, or after it, ends another', async ({ page, line }) => {
  const [yesterday, today] = ['2026-06-09', '2026-06-10'].map((day) => dailyDeal(new Date(day)));
  async function begin(path) {
    await openBoard(page, path);
    await moveOnce(page);
  }
  await postMoves(page, 1);
  await postMoves(page, yesterday, '1a');
  await visitOnce(page, '/play?deal=2');
  await moveOnce(page);
  await delivered(page);

  line.state = 'cut';
  await setWorkerDate(page, '2026-06-10T12:00:00Z');
  for (const path of ['/daily', '/play?deal=3']) await begin(path);
  await page.goBack();
  await page.locator('#move[data-live]').waitFor();
  await moveOnce(page, '2b');
  const daily = page.url();
  await page.goto('/daily');
  await expect(page).toHaveURL(daily);

  line.state = 'up';
  await begin('/play?deal=4');
  await delivered(page);
  expect(await results(page)).toEqual([
    '1 won',
    ...[yesterday, 2, today, 3, 4].map((deal) => `${deal} playing`),
  ]);
  expect(await streakOf(page)).toEqual([1, 0]);
});

test('Play leads to the moves that were made with no network, which are the player’s own', async ({
  page,
  line,
}) => {
  const moves = DEAL_1_SOLUTION.split(' ');
  await visitOnce(page);
  await moveOnce(page, moves.slice(0, 2).join(' '));
  await delivered(page);
  line.state = 'cut';
  await moveOnce(page, moves.slice(2, 10).join(' '));
  const query = new URL(page.url()).search.slice(1);
  await page.goto('/privacy');
  await follow(page, 'Play');
  await expectGame(page, query);

  // The pages come from the server now, which has yet to hear of those moves.
  await page.goto('/privacy');
  await page.context().route('**/fragments/board', (route) => route.abort());
  line.state = 'up';
  await follow(page, 'Play');
  await expectGame(page, query);
  await page.locator('#move[data-live]').waitFor();
  await expect(page.locator('[data-record=not-yours]')).toHaveCount(0);
  await page.context().unrouteAll();
  await delivered(page);
  expect(await recordedGames(page)).toEqual([`playing /play?${query}`]);
});

test('pages already seen open with the latest settings, and others say what they need', async ({
  page,
  line,
}) => {
  await visitOnce(page);
  await read(page, '/rules');
  const heading = await page.locator('h1').textContent();
  await setPreferences(page, 'theme-dark.hand-left.autoplay-off');
  await read(page, '/strategy');

  line.state = 'cut';
  await page.goto('/rules');
  await expect(page.locator('h1')).toHaveText(heading);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.copy-note')).toContainText('an earlier copy');
  await openBoard(page, '/play?deal=2');
  await expect(page.locator('#move')).toHaveAttribute('data-hand', 'left');
  await expect(page.locator('html')).toHaveAttribute('data-settings', /autoplay-off/);
  await page.keyboard.press('Control+Shift+F10');
  await expect(page.locator('h1')).toHaveText('No connection');

  await page.goto('/he/history');
  await expect(page.locator('h1')).toHaveText('אין חיבור');
  await page.goto('/record');
  await expect(page.locator('h1')).toHaveText('No connection');
  line.state = 'up';
  await follow(page, 'Try again');
  await expect(page.locator('h1')).toHaveText('Your record');
});

for (const state of ['stalled', 'failing']) {
  test(`a game starts while the server is ${state}`, async ({ page, line }) => {
    await visitOnce(page);
    line.state = state;
    await press(page, 'New game');
    expect(poolOf(FREECELL)).toContain((await dealt(page)).deal);
  });
}

test('no cache holds a code, a game or the record', async ({ page }) => {
  await visitOnce(page);
  await clickMove(page, '6H', 'a');
  await page.reload();
  // A page that finds moves in the outbox would hand them in and load again, in the middle of the next visit.
  await delivered(page);
  await page.goto('/record');
  for (const path of ['/nl/record/', '/settings', '/share?deal=1&moves=Wa']) await page.goto(path);
  // So that the home page is kept afresh, now that it shows this player's game.
  await page.evaluate(() => caches.open('pages').then((pages) => pages.delete('/')));
  await read(page, '/');
  await expect(page.locator('#continue')).toBeVisible();

  const entries = await cached(page);
  const code = (await page.context().cookies()).find(({ name }) => name === 'player').value;
  expect(Object.keys(entries).filter((address) => /record|moves=|^\/settings/.test(address))).toEqual([]);
  for (const secret of [code, 'moves=Wa', 'id="continue"', 'id="player-home"'])
    expect(Object.keys(entries).filter((address) => entries[address].includes(secret))).toEqual([]);
});

test('a new release takes over, and an open tab keeps its script and its outbox', async ({
  page,
  context,
  line,
}) => {
  line.release = '.first';
  await visitOnce(page);
  await context.route('**/fragments/board', (route) => route.abort());
  await page.evaluate(() => ['pick-6H', 'to-a'].forEach((id) => document.getElementById(id).click()));
  await expectGame(page, 'deal=1&moves=Wa');

  line.release = '.second';
  const other = await context.newPage();
  await other.goto('/rules');
  await other.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    const registration = await (await navigator.serviceWorker.ready).update();
    if (registration.installing ?? registration.waiting) await changed;
  });
  expect((await cached(other))['/offline/board']).toContain('.second.js');

  // Typed moves are in a part of the old script that the server no longer has.
  await typeMoves(page, '7b');
  await expect(page.locator('#move-count')).toHaveText('2');
  await context.unrouteAll();
  await delivered(page);
  expect(await recordedGames(page)).toEqual([expect.stringContaining('/play?deal=1&moves=Wa')]);

  await page.close();
  // The page that is being left can still count as open, and then a later one tidies up.
  await expect(async () => {
    await openBoard(other, '/play?deal=2');
    expect((await cachedAddresses(other)).join()).not.toContain('.first.js');
  }).toPass({ timeout: 20_000 });
  line.state = 'cut';
  await openBoard(other, '/play?deal=3');
  await expectGame(other, 'deal=3');
});

test('two games won with the server stopped outlast the browser, and are recorded once, in order', async ({
  playwright,
  launchOptions,
  line,
}, info) => {
  const folder = scratchFolder();
  const database = await emptyDatabase('sqlite', folder);
  let site;
  let browser;
  const start = async () => {
    site = await startSite({ ...settingsFor(database), PUBLIC_URL: 'http://freecell.example' });
    await untilRecording(site);
    line.site = site.url;
    browser = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
    return browser.newPage();
  };
  try {
    let page = await start();
    await visitOnce(page);
    await site.stop();
    const games = [WON.bakers, WON.freecell];
    for (const query of games) await win(page, query);
    await browser.close();

    page = await start();
    await openBoard(page, '/play?deal=3');
    await delivered(page);
    await page.reload();
    expect(await recordedGames(page)).toEqual(games.map((query) => `won /play?${query}`));
  } finally {
    await browser?.close();
    await site?.stop();
    removeFolder(folder);
  }
});

test('the home page alone is enough to play offline, in its language', async ({ page, line }) => {
  await page.goto('/nl');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  line.state = 'cut';
  await page.reload();
  await expect(page.locator('.copy-note')).toBeVisible();
  await openBoard(page, '/nl/play?deal=2');
  await expectGame(page, 'deal=2');
});

test('a cache that fails is a miss, and an upload does not pass through the worker', async ({
  page,
  context,
}) => {
  await visitOnce(page);
  await context
    .serviceWorkers()[0]
    .evaluate(() => void (caches.match = () => Promise.reject(new Error('Broken'))));
  await openBoard(page, '/play?deal=2');
  await page.goto('/solve');
  await page.locator('[name=board]').fill('617');
  const posted = page.waitForResponse((reply) => reply.request().method() === 'POST');
  await page.locator('#board-form [value=solve]').click();
  expect((await posted).fromServiceWorker()).toBe(false);
});

test('the worker is at most 8 kB, and is checked for a new release each time', async ({ request, line }) => {
  const reply = await request.get(`${line.site}/worker.js`);
  const loader = await reply.text();
  const code = await (await request.get(/"(.*)"/.exec(loader)[1])).body();
  const bytes = loader.length + brotliCompressSync(code).length;
  console.log(`the service worker: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(8000);
  expect(reply.headers()['cache-control']).toBe('no-cache');
});

test('with no network, a shared win says so, and the player’s own is a win after a reload', async ({
  page,
  line,
}) => {
  await visitOnce(page);
  line.state = 'cut';
  await openBoard(page, `/play?${WON.freecell}`);
  await expect(page.locator('#win-title')).toHaveText('A shared game');
  await expect(page.locator('#replay')).toHaveAttribute('href', `/watch?${WON.freecell}&at=0`);
  await follow(page, 'Try this deal');
  await expectGame(page, 'deal=1');
  await win(page, WON.freecell);
  await page.reload();
  await expect(page.locator('#win-title')).toHaveText('You won!');
});
