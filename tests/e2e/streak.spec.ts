// What a streak player meets: unfinished games, wins that wait, Back, the clean streak and the time.
import { expect, test } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { dailyDeal } from '../../src/survey/days.ts';
import { linkAt } from '../support/games.ts';
import { TEST_NOW } from '../support/today.ts';
import { card, clickMove, expectGame, openBoard, setPreferences } from '../support/browser/board.ts';
import { delivered, moveOnce, postMoves, results, setHidden, streakOf } from '../support/browser/record.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { typeMoves, winClean } from '../support/browser/win.ts';

test.use({
  reducedMotion: 'reduce',
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const goOn = (page) => page.locator('#go-on a');

withAndWithoutScript((open) => {
  test('a win waits on an unfinished game, says so, and counts once that is won', async ({ page }) => {
    await postMoves(page, 2);
    await postMoves(page, 1, '4a');
    await open(page, '/play?deal=3');
    await winClean(page);
    await expect(page.locator('#win .waiting-wins')).toContainText(
      'Streak 1. One more win waits on deal 1: go on, or give up',
    );
    await expect(page.locator('#streak')).toHaveText('Streak 1 +1 (clean 1, best 1)');
    await open(page, '/play?deal=4');
    await follow(page.locator('#remarks'), 'go on');
    await expectGame(page, 'deal=1&moves=Wa');

    await open(page, '/play?deal=1');
    await winClean(page);
    await expect(page.locator('#streak')).toHaveAttribute('data-streak', '3');
    await expect(page.locator('#win .waiting-wins')).toHaveCount(0);
  });

  test('a board that stands behind the game shows its link, and offers the way on', async ({ page }) => {
    await postMoves(page, 1, '4a 7b');
    await open(page, '/play?deal=1&moves=Wa');
    await expectGame(page, 'deal=1&moves=Wa');
    await follow(page, 'Go on from move 2');
    await expectGame(page, 'deal=1&moves=Wacb');
    await expect(goOn(page)).toBeHidden();
  });

  test('the first hint that would end a clean streak asks first, and takes nothing until then', async ({
    page,
  }) => {
    await postMoves(page, 2);
    await postMoves(page, 3, '1a');
    await open(page, '/play?deal=1');
    await press(page, 'Hint');
    await expect(page.locator('#clean-warning')).toContainText('ends your clean streak of 1');
    await expect(page.locator('[data-hint]')).toHaveCount(0);
    expect((await page.context().cookies()).map(({ name }) => name)).not.toContain('coached');
    await press(page, 'Ask anyway');
    await expect(page.locator('[data-hint]')).toBeVisible();

    // Nor does a first move after a hint end another game.
    await clickMove(page, '6H', 'a');
    expect(await results(page)).toEqual(['2 won', '3 playing', '1 playing']);
    expect(await streakOf(page)).toEqual([1, 0]);
    await press(page, 'Hint');
    await expect(page.locator('[data-hint]')).toBeVisible();
  });

  test('strict play has no undo and no coach', async ({ page }) => {
    await setPreferences(page, 'strict-on');
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await expect(page.locator('#do-restart')).toBeVisible();
    await expect(
      page.locator('[name=do]:is([value=undo], [value=hint], [value=review]):visible'),
    ).toHaveCount(0);
    await page.keyboard.type('ui');
    await clickMove(page, '8C', 'b');
    await expectGame(page, 'deal=1&moves=Wacb');
    const { games } = await (await page.request.get('/record/export.json')).json();
    expect(games).toMatchObject([{ help: 'none' }]);
  });

  test('other rules, the daily deal and an example give nothing up, and each game resumes', async ({
    page,
    javaScriptEnabled,
  }) => {
    for (const path of ['/play?deal=1', '/play?deal=1&cells=3', '/daily']) {
      await open(page, path);
      await moveOnce(page);
      await expect(page.locator('#move')).not.toHaveAttribute('data-busy');
    }
    await expect(page.locator('h1 #occasion')).toHaveText('Today’s deal');
    const daily = page.url();
    await page.goto('/rules');
    await page.locator('.play-link').first().click();
    await clickMove(page, '3D', 'a');
    await clickMove(page, '2C', 'b');
    await open(page, await page.getByRole('link', { name: 'Play on' }).getAttribute('href'));
    await typeMoves(page, '1c');
    await expect(page).toHaveURL(/moves=/);
    expect(await results(page)).toEqual([
      '1 playing',
      '1 playing',
      `${dailyDeal(new Date(TEST_NOW))} playing`,
    ]);

    await follow(page, 'Play');
    // The link's fragment is for the script, which removes it.
    await expect(page).toHaveURL(javaScriptEnabled ? daily : `${daily}#latest`);
    await page.goto('/daily');
    await expect(page).toHaveURL(daily);
    await page.goto(`/play?deal=${dailyDeal(new Date(TEST_NOW))}`);
    await expect(goOn(page)).toHaveAttribute('href', /moves=/);
  });

  test('taking over from the solver wins one’s own game, with help', async ({ page }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await press(page, 'Analyse');
    await press(page, 'Watch a solution');
    await page.waitForURL(/watch/);
    const { turns } = linkAt(page.url()).game;
    await page.goto(page.url().replace(/at=\d+/, `at=${turns.length - 1}`));
    await open(page, await page.locator('#take-over').getAttribute('href'));
    await clickMove(page, cardName(turns.at(-1).move.card), turns.at(-1).move.to);
    await expect(page.locator('#win [data-record]')).toHaveText('Won with help');
    expect(await results(page)).toEqual(['1 won']);
  });

  test('after Back, the home page continues from the latest move', async ({ page }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await page.goto('/');
    await open(page, '/play?deal=1&moves=Wa');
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

test('a board that was left open learns that its game has gone on in another tab', async ({
  page,
  context,
}) => {
  await openBoard(page, '/play?deal=1');
  const other = await context.newPage();
  await openBoard(other, '/play?deal=1');
  await clickMove(other, '6H', 'a');
  await setHidden(page, false);
  await expect(goOn(page)).toHaveText('Go on from move 1');
});

test('playing time does not fall on a reload, or on reopening after a cut', async ({ page, context }) => {
  await setPreferences(page, 'clock-on');
  await page.clock.install({ time: 0 });
  await openBoard(page, '/play?deal=1');
  await page.clock.pauseAt(60_000);
  await clickMove(page, '6H', 'a');
  await page.clock.runFor(21_000);
  await page.reload();
  await expect(page.locator('#move[data-live] #clock')).toHaveText('0:21');
  await delivered(page);

  await context.route('**/fragments/board', (route) => route.abort());
  await page.keyboard.type('7b');
  await page.clock.runFor(11_000);
  await page.goto('/privacy');
  await openBoard(page, '/play?deal=1&moves=Wacb');
  await expect(page.locator('#clock')).toHaveText('0:32');
});

test('playing time stops while hidden, goes with the game to a new tab, and stays out of the next', async ({
  page,
  context,
}) => {
  await setPreferences(page, 'clock-on');
  await page.clock.install({ time: 0 });
  await openBoard(page, '/play?deal=1');
  await page.clock.pauseAt(60_000);
  await clickMove(page, '6H', 'a');
  await page.clock.runFor(30_000);
  await setHidden(page, true);
  await page.clock.runFor(100_000);
  await setHidden(page, false);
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
