import { expect, test } from '@playwright/test';
import { moveCount } from '../../../src/engine/game.ts';
import { DEAL_1_SOLUTION, linkAt, WON } from '../../support/games.ts';
import {
  card,
  clickMove,
  dragTo,
  expectGame,
  middleOf,
  openBoard,
  pile,
  recordedGames,
  settled,
} from '../../support/browser/board.ts';
import { typeMoves } from '../../support/browser/win.ts';

test.use({ reducedMotion: 'reduce' });

const MOVES = '**/fragments/board*';

/** Holds every reply back until the returned function is called. */
async function holdReplies(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(MOVES, (route) => promise.then(() => route.continue()));
  return resolve;
}

async function clickWithoutWaiting(page, name, to) {
  for (const target of [card(page, name), pile(page, to)]) {
    const { x, y } = await middleOf(target);
    await page.mouse.click(x, y);
  }
}

const notice = (page) => page.locator('#connection');

test('with no reply at all, every gesture shows its exact result', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await holdReplies(page);
  await page.keyboard.type('4a7b747c');
  await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz');
  await expect(page.locator('#move-count, #carry-onto')).toHaveText(['4', '2']);
  await card(page, '8D').click();
  expect(await pile(page, '2').evaluate((lit) => getComputedStyle(lit).getPropertyValue('--ring'))).toContain(
    'solid',
  );
  await pile(page, '1').click();
  await expect(page.getByRole('alert')).toContainText(
    'The eight of diamonds does not fit on the six of spades',
  );
  await page.keyboard.press('Escape');
  await page.keyboard.type('uur');
  await expectGame(page, 'deal=1&moves=Wacbq4NcCzGz&at=3');
  await typeMoves(page, DEAL_1_SOLUTION.slice(9));
  await expectGame(page, WON.freecell);
  await expect(page.locator('#win')).toContainText(
    `All 52 cards home in ${moveCount(linkAt(WON.freecell).game)} moves`,
  );
});

test('a reply that lands during a drag leaves the card in the hand', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  await clickWithoutWaiting(page, '6H', 'a');
  const cell = await middleOf(pile(page, 'b'));
  await dragTo(page, '8C', cell, { drop: false });
  release();
  await settled(page);
  expect((await middleOf(card(page, '8C'))).x).toBeCloseTo(cell.x, 0);
  await page.mouse.up();
  await expectGame(page, 'deal=1&moves=Wacb');
});

test('a hint that comes after the next move is not shown', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  await page.keyboard.type('i');
  await expect(page.locator('#move')).toHaveAttribute('data-asking');
  await page.keyboard.type('4a');
  release();
  await settled(page);
  await expect(page.locator('[data-hint], [data-mark]')).toHaveCount(0);
});

test('if the server refuses a move that the browser allowed, the server wins and the board says so', async ({
  page,
}) => {
  await openBoard(page, '/play?deal=1');
  await page.route(MOVES, (route) =>
    route.continue({ postData: route.request().postData().replace('Wacb', 'Waca') }),
  );
  await page.keyboard.type('4a7b');
  await expect(page.getByRole('alert')).toContainText('The server did not accept');
  await expectGame(page, 'deal=1&moves=Wa');
});

for (const [failure, [fail, words]] of Object.entries({
  'the network drops': [(route) => route.abort(), 'No connection'],
  'the reply is lost': [(route) => route.fetch().then(() => route.abort()), 'No connection'],
  'a login page answers': [(route) => route.fulfill({ body: '<h1>Welcome aboard</h1>' }), 'No connection'],
  'a proxy answers for a dead server': [
    (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }),
    'an error (502)',
  ],
})) {
  test(`when ${failure}, the board says so, keeps the moves and retries`, async ({ page }) => {
    await openBoard(page, '/play?deal=1');
    await page.route(MOVES, fail);
    await clickWithoutWaiting(page, '6H', 'a');
    await expect(notice(page)).toContainText(words);
    await clickWithoutWaiting(page, '8C', 'b');
    await expectGame(page, 'deal=1&moves=Wacb');
    await page.unrouteAll({ behavior: 'wait' });
    await expect(notice(page)).toBeEmpty();
    expect(await recordedGames(page)).toEqual(['playing /play?deal=1&moves=Wacb']);
  });
}

for (const status of [500, 414]) {
  test(`a lasting ${status} is named, is not retried for ever, and blocks nothing`, async ({ page }) => {
    await page.clock.install();
    await openBoard(page, '/play?deal=1');
    let tries = 0;
    await page.route(MOVES, (route) => (tries++, route.fulfill({ status, body: 'No' })));
    await page.keyboard.type('4a');
    await expect(notice(page)).toContainText(`an error (${status})`);
    for (let round = 0; round < 8; round++) await page.clock.runFor(11_000).then(() => settled(page));
    expect(tries).toBe(5);

    await page.unrouteAll();
    await page.keyboard.type('7b');
    await expect(notice(page)).toBeEmpty();
    expect(await recordedGames(page)).toEqual(['playing /play?deal=1&moves=Wacb']);
  });
}

test('the coach says that it needs the server', async ({ page }) => {
  // First, since a request that is sent the moment after a route is set can slip past it.
  await page.route(MOVES, (route) => route.abort());
  await openBoard(page, '/play?deal=1');
  await page.keyboard.type('i');
  await expect(page.getByRole('alert')).toHaveText(
    'That needs the server, and there is no connection just now.',
  );
});

test('a win that never reached the server is handed in by the record’s page, after its tab is closed', async ({
  page,
  context,
}) => {
  await openBoard(page, '/play?deal=1');
  await page.route(MOVES, (route) => route.abort());
  await page.keyboard.type(DEAL_1_SOLUTION.slice(0, 5).replace(' ', ''));
  await page.reload();
  await expectGame(page, 'deal=1&moves=Wacb');
  await typeMoves(page, DEAL_1_SOLUTION.slice(6));
  await expect(page.getByText('This win is kept on this device')).toBeVisible();
  await page.close();

  const later = await context.newPage();
  await later.goto('/record');
  await expect(later.locator('.recent-games .result')).toHaveText(['Won clean']);
});

test('with storage switched off, moves still reach the record', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  );
  await openBoard(page, '/play?deal=1');
  await clickMove(page, '6H', 'a');
  expect(await recordedGames(page)).toEqual(['playing /play?deal=1&moves=Wa']);
});

test('if the script fails to load, the plain form plays', async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/play?deal=1');
  await clickMove(page, '6H', 'a');
  await expectGame(page, 'deal=1&moves=Wa');
});

test('a reload keeps the game, Back leaves it in one step, and Forward returns to it', async ({ page }) => {
  await page.goto('/settings');
  await openBoard(page, '/play?deal=1');
  await page.keyboard.type('4a7b');
  await expectGame(page, 'deal=1&moves=Wacb');
  await page.reload();
  await expectGame(page, 'deal=1&moves=Wacb');
  await page.goBack();
  await expect(page).toHaveURL('/settings');
  await page.goForward();
  await expectGame(page, 'deal=1&moves=Wacb');
});

test('two tabs play two games', async ({ page, context }) => {
  const other = await context.newPage();
  await openBoard(page, '/play?deal=1');
  await openBoard(other, '/play?deal=1');
  await clickMove(page, '6H', 'a');
  await clickMove(other, '8C', 'a');
  await clickMove(page, '8C', 'b');
  await expectGame(page, 'deal=1&moves=Wacb');
  await expectGame(other, 'deal=1&moves=ca');
});
