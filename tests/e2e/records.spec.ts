import { expect, test } from '@playwright/test';
import { dailyDeal } from '../../src/survey/days.ts';
import { WON } from '../support/games.ts';
import { TEST_NOW } from '../support/today.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { clickMove, expectGame, movesOf, openBoard } from '../support/browser/board.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { giveUp, postMoves, results, unfoldYourData } from '../support/browser/record.ts';
import { win, winClean } from '../support/browser/win.ts';

const figure = (page, id) => page.locator(`[data-figure=${id}]`);

withAndWithoutScript((open) => {
  test('a win, a loss and an unfinished game are on the record, and can be analysed or resumed', async ({
    page,
  }) => {
    await open(page, '/play?deal=2');
    await winClean(page);
    await expect(page.locator('#win [data-record]')).toHaveText('Won clean');
    await open(page, '/play?deal=617');
    await clickMove(page, 'JD', 'a');
    await giveUp(page);
    await expect(page.locator('[data-record=given-up]')).toBeVisible();
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await clickMove(page, '8C', 'b');

    await page.goto('/');
    await follow(page, 'Continue FreeCell, deal 1 (2 moves)');
    await expectGame(page, 'deal=1&moves=Wacb');
    await page.goto('/record');
    await expect(page.locator('[data-figure]:not([data-figure$=time])')).toHaveText([
      '3',
      '1',
      '50%',
      '0',
      '1',
      '0',
      /^\W*\+\d+/,
    ]);
    await expect(page.locator('.recent-games .result')).toHaveText(['Unfinished', 'Given up', 'Won clean']);
    await expect(page.getByRole('link', { name: 'Resume' })).toHaveAttribute(
      'href',
      '/play?deal=1&moves=Wacb',
    );
    await follow(page.locator('[data-result=won]'), 'Analyse');
    await expect(page).toHaveURL(/\/analysis\?deal=2&moves=/);
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'won');
  });

  test("finishing someone else's link says that it does not count", async ({ page }) => {
    const moves = movesOf(WON.freecell);
    await open(page, `/play?${WON.freecell}&at=${moves.length - 1}`);
    await clickMove(page, moves.at(-1).name, moves.at(-1).to);
    await expect(page.locator('#win')).toContainText('does not count for your record');
  });

  test('a secret code carries the record to another device, and deleting ends it on both', async ({
    page,
    browser,
  }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await clickMove(page, '8C', 'b');
    await page.goto('/record');
    await unfoldYourData(page);
    await page.getByText('Show my secret code').click();
    const code = await page.locator('#own-code').inputValue();

    const other = await (await browser.newContext()).newPage();
    await other.goto('/record');
    const box = other.getByLabel('The code from your other device');
    for (const [typed, answer] of [
      ['"><b>', 'this one has 1'],
      ['0'.repeat(20), 'No record has this code'],
    ]) {
      await box.fill(typed);
      await press(other, 'Use that record');
      await expect(other.getByRole('alert')).toContainText(answer);
      await expect(box).toHaveValue(typed);
    }
    await box.fill(code.toLowerCase());
    await press(other, 'Use that record');
    await follow(other, 'Resume');
    await expectGame(other, 'deal=1&moves=Wacb');
    await expect(other.locator('[data-record]')).toHaveCount(0);
    await other.close();

    await page.getByText('Delete everything').click();
    await press(page, 'Yes, delete my record');
    await expect(page.getByRole('status')).toHaveText('Your record is deleted.');
    expect(await page.context().cookies()).toEqual([]);
    expect((await page.request.post('/record', { form: { code } })).status()).toBe(422);
  });

  test('winning the daily deal shows the chart and starts a run; a past day can be played', async ({
    page,
  }) => {
    await open(page, '/daily');
    await expect(page).toHaveURL(`/play?deal=${dailyDeal(new Date(TEST_NOW))}`);
    await win(page);
    // These were the moves that the site publishes.
    await expect(page.locator('#win [data-record]')).toHaveText('Won with help');
    await expect(page.locator('#notable')).toHaveText('Your daily streak: 1 day');
    await follow(page, 'Compare and share');
    await expect(page.locator('.day-chart')).toContainText(/You (\d+), with help\s*Par \1/);
    await expect(page.locator('#day-result')).toHaveValue(/\n💡 Won in .*with help\n/);
    await expect(page.locator('.calendar .panel p').first()).toContainText('with help');
    await expect(figure(page, 'run')).toHaveText('1');
    await expect(page.locator('td [data-won=on-the-day]')).toHaveCount(1);

    await page.goto('/daily/2026-01-15');
    await follow(page, '1');
    await follow(page, 'Play deal 19401');
    await expect(page).toHaveURL('/play?deal=19401');
    expect((await page.goto('/daily/2999-01-01')).status()).toBe(404);
    await expect(page.getByRole('alert')).toContainText('There is no deal for that date');
  });
});

test('loading the page of a deletion again forgets nothing that was played since', async ({
  page,
  context,
}) => {
  await postMoves(page, 1, '1a');
  await page.goto('/record');
  await unfoldYourData(page);
  await page.getByText('Delete everything').click();
  await press(page, 'Yes, delete my record');
  await expect(page).toHaveURL('/record?deleted');

  const board = await context.newPage();
  await board.route('**/fragments/board', (route) => route.abort());
  await openBoard(board, '/play?deal=2');
  await board.keyboard.type('1a');
  await expect(board.locator('#connection')).toContainText('No connection');
  await board.close();
  await page.reload();
  await expect(page.locator('.recent-games .result')).toHaveText(['Unfinished']);
  expect(await results(page)).toEqual(['2 playing']);
});

for (const [prefix, colorScheme] of [
  ['', 'light'],
  ['/he', 'dark'],
] as const) {
  test(`a full record and a won day are accessible at ${prefix}/ in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await postMoves(page, 1);
    for (const deal of [2, 3]) await postMoves(page, deal, '1a');
    await openBoard(page, `${prefix}/daily`);
    await win(page);
    await expectAccessible(page);
    for (const path of ['/daily/calendar', '/record']) {
      await page.goto(prefix + path);
      for (const summary of await page.locator('summary').all()) await summary.click();
      await expectAccessible(page);
    }
  });
}
