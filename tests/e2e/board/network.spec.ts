import { expect, test } from '@playwright/test';
import { cardName, DECK } from '../../../src/engine/cards.ts';
import { goTo, playedMoves } from '../../../src/engine/game.ts';
import { applyMove } from '../../../src/engine/moves.ts';
import { pileOf } from '../../../src/engine/position.ts';
import { linkAt, WON } from '../../support/games.ts';
import {
  card,
  clickMove,
  dragTo,
  expectGame,
  middleOf,
  movesOf,
  openBoard,
  pile,
  settled,
  shownLayout,
} from '../support/board.ts';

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

test('a card moves before the server replies, and nothing is lit meanwhile', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  await clickWithoutWaiting(page, '6H', 'a');
  expect((await shownLayout(page)).a).toBe('6H');
  await card(page, '8C').click();
  expect(await pile(page, 'b').evaluate((cell) => getComputedStyle(cell).getPropertyValue('--ring'))).toBe(
    '',
  );
  release();
  await settled(page);
  await expect(card(page, '8C').getByRole('radio')).toBeChecked();
});

test('with slow replies, twelve moves in a burst land in order, and no card jumps back', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const burst = movesOf(WON.freecell).slice(0, 12);
  const requests = [];
  let gate = Promise.withResolvers();
  await page.route(MOVES, async (route) => {
    requests.push(route.request());
    await gate.promise;
    await route.continue();
  });
  // Notes every pile that each card is in whenever the browser could paint.
  await page.evaluate(() => {
    const visits = (window.visits = {});
    const look = () => {
      for (const each of document.querySelectorAll('[data-card]')) {
        const piles = (visits[each.dataset.card] ??= []);
        const now = each.closest('[data-pile]').dataset.pile;
        if (piles.at(-1) !== now) piles.push(now);
      }
    };
    look();
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });

  // One reply is let through for every four moves, so it is a burst on any machine, with replies landing in it.
  for (const round of [0, 1, 2]) {
    for (const { from, to } of burst.slice(4 * round, 4 * round + 4)) await page.keyboard.type(from + to);
    await expect.poll(() => requests.length).toBeGreaterThan(round);
    const { resolve } = gate;
    if (round < 2) gate = Promise.withResolvers();
    resolve();
  }
  await expectGame(page, WON.freecell.slice(0, WON.freecell.indexOf('V8')));
  expect(requests.length).toBeLessThan(12);
  const visits = await page.evaluate(() => window.visits);
  const movements = playedMoves(goTo(linkAt(WON.freecell).game, 12));
  const start = linkAt('deal=1').game.start;
  const positions = movements.reduce((sofar, move) => [...sofar, applyMove(sofar.at(-1), move)], [start]);
  for (const each of DECK) {
    // A card may skip a pile while its moves wait, but never visit one out of turn.
    const route = positions
      .map((position) => `${pileOf(position, each)}?`)
      .join('')
      .replace(/(..)\1+/g, '$1');
    expect(visits[cardName(each)].join(''), cardName(each)).toMatch(new RegExp(`^${route}$`));
  }
});

test('moves by pointer wait their turn, and are shown at once', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  for (const { name, to } of movesOf(WON.freecell).slice(0, 7)) {
    await dragTo(page, name, await middleOf(pile(page, to)));
    if (name !== '8D')
      await expect(pile(page, to).locator('[data-card]').last()).toHaveAttribute('data-card', name);
  }
  release();
  await expectGame(page, 'deal=1&moves=Wacbq4NcCzGzd2J3EdAzDzEz');
});

test('no reply lands during a drag', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  await clickWithoutWaiting(page, '6H', 'a');
  const cell = await middleOf(pile(page, 'b'));
  await dragTo(page, '8C', cell, { drop: false });
  const answered = page.waitForEvent('requestfinished');
  release();
  await answered;
  expect((await middleOf(card(page, '8C'))).x).toBeCloseTo(cell.x, 0);
  await page.mouse.up();
  await expectGame(page, 'deal=1&moves=Wacb');
});

test('a refused move in the queue brings back the true position, and says why', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  const release = await holdReplies(page);
  await clickWithoutWaiting(page, '6H', 'a');
  await clickWithoutWaiting(page, '8C', '1');
  await clickWithoutWaiting(page, 'JH', '4');
  expect((await shownLayout(page))[1]).toMatch(/8C$/);
  release();
  await expect(page.getByRole('alert')).toContainText('The eight of clubs does not fit on the six of spades');
  await expectGame(page, 'deal=1&moves=Wa');
});

for (const [failure, fail] of Object.entries({
  'the network drops': (route) => route.abort(),
  'a proxy answers for a dead server': (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }),
  'the reply is lost': (route) => route.fetch().then(() => route.abort()),
})) {
  test(`when ${failure}, the board says so, keeps the moves and retries`, async ({ page }) => {
    await openBoard(page, '/play?deal=1');
    await page.route(MOVES, fail);
    await clickWithoutWaiting(page, '6H', 'a');
    await expect(page.getByRole('alert')).toContainText('Your moves are kept');
    await clickWithoutWaiting(page, '8C', 'b');
    expect(await shownLayout(page)).toMatchObject({ a: '6H', b: '8C' });
    await page.unrouteAll({ behavior: 'wait' });
    await expectGame(page, 'deal=1&moves=Wacb');
    await expect(page.getByRole('alert')).toBeEmpty();
  });
}

test('moves that were never answered survive a reload', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.route(MOVES, (route) => route.abort());
  await page.keyboard.type('4a7b');
  await expect(page.getByRole('alert')).toContainText('Your moves are kept');
  await page.reload();
  await page.unrouteAll({ behavior: 'wait' });
  await expectGame(page, 'deal=1&moves=Wacb');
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
