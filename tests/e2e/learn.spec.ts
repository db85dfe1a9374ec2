import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import {
  card,
  clickMove,
  dragTo,
  middleOf,
  openBoard,
  pile,
  recordedGames,
} from '../support/browser/board.ts';

const saying = (page, name) =>
  expect(page.locator('#task-sentence [data-when]:visible')).toHaveAttribute('data-when', name);
const outcome = (page, name) => expect(page.locator('#board')).toHaveAttribute('data-outcome', name);

const LESSONS = [
  ['build', '6H', '1'],
  ['cell', 'KD', 'a'],
  ['home', 'AS', 'h'],
  ['run', 'TC', '6'],
  ['dig', '4C', 'b'],
  ['digOn', 'QS', 'c'],
  ['tryLong', '8D', '4'],
  ['makeRoom', '4C', '7'],
  ['carryLong', '8D', '4'],
];

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with script' : 'without script', () => {
    test.use({ javaScriptEnabled, viewport: { width: 360, height: 700 }, reducedMotion: 'reduce' });
    const ready = (page) => (javaScriptEnabled ? page.locator('#move[data-live]').waitFor() : undefined);

    test('the first game leads from the home page to a win, and records nothing', async ({ page }) => {
      await page.goto('/');
      await page.getByRole('link', { name: /Learn it in five minutes/ }).click();
      await ready(page);
      const { y } = await page.locator('#table').boundingBox();
      for (const [name, from, to] of LESSONS) {
        await saying(page, name);
        await expect(card(page, from)).toHaveAttribute('data-mark', 'hint');
        expect((await page.locator('#table').boundingBox()).y, name).toBe(y);
        await clickMove(page, from, to);
      }
      await saying(page, 'own');
      while ((await page.locator('[data-outcome=met]').count()) === 0) {
        await page.getByRole('button', { name: 'Hint' }).click();
        const from = await page.locator('.card[data-mark]').getAttribute('data-card');
        await clickMove(page, from, await page.locator('.pile[data-mark]').getAttribute('data-pile'));
        await expect(page.locator('#task-sentence [data-when]:visible')).toBeVisible();
      }
      expect((await page.context().cookies()).map(({ name }) => name)).toEqual(['hint']);
      await page.getByRole('link', { name: 'Play an easy deal' }).click();
      await expect(page).toHaveURL(/play\?deal=\d+$/);
      await expect(page.locator('#welcome')).toHaveCount(0);
    });

    test('a learner who strays is led back', async ({ page }) => {
      await page.goto('/learn');
      await ready(page);
      for (const [from, to] of [
        ['6H', '1'],
        ['JD', 'a'],
        ['4S', 'b'],
      ])
        await clickMove(page, from, to);
      await saying(page, 'strayed');
      await page.getByRole('button', { name: 'Back to the lesson' }).click();
      await saying(page, 'cell');
      await page.reload();
      await saying(page, 'cell');
    });

    test('an example sets a task, says when it is missed or done, and leads back', async ({ page }) => {
      await page.goto('/strategy');
      await page.locator('#try-digging-board').click();
      await ready(page);
      await expect(page.locator('#task-sentence')).toContainText(/Get 2♥\S* home, in 1 move/);
      await clickMove(page, '7S', 'a');
      await outcome(page, 'missed');
      await page.getByRole('button', { name: 'Try again' }).click();
      await outcome(page, 'open');
      await clickMove(page, '5C', 'b');
      await expect(page.locator('#task-verdict')).toContainText('Well done');
      await page.getByRole('link', { name: 'Back to the article' }).click();
      await expect(page.locator('#try-digging-board')).toBeInViewport();
      expect(await page.context().cookies()).toEqual([]);
    });

    test('the board offers the first game under the cards, until the first move', async ({ page }) => {
      await page.goto('/play?deal=1');
      await expect(page.locator('#welcome')).toBeVisible();
      const lowest = await card(page, '6S').boundingBox();
      expect((await page.locator('#welcome').boundingBox()).y).toBeGreaterThan(lowest.y + lowest.height);
      await clickMove(page, '6H', 'a');
      await expect(page.locator('#welcome')).toHaveCount(0);
      await expect.poll(() => recordedGames(page)).toHaveLength(1);
      await page.goto('/play?deal=2');
      await expect(page.locator('#welcome')).toHaveCount(0);
    });
  });
}

test('the offer is shown once even with no move, and the offline shell has none', async ({
  page,
  request,
}) => {
  await openBoard(page, '/play?deal=1');
  await expect(page.locator('#welcome')).toBeVisible();
  await openBoard(page, '/play?deal=2');
  await expect(page.locator('#welcome')).toBeHidden();
  expect(await (await request.get('/offline/board')).text()).not.toContain('id="welcome"');
});

test('lessons need no connection', async ({ page, context }) => {
  await openBoard(page, '/he/learn');
  await context.setOffline(true);
  await dragTo(page, '6H', await middleOf(pile(page, '1')));
  await saying(page, 'cell');
  for (const key of '3a3h') await page.keyboard.press(key);
  await saying(page, 'run');
  await page.keyboard.press('u');
  await saying(page, 'home');
  await expectAccessible(page);
});

test('a verdict waits for a cut connection, and stops at the move that earned it', async ({
  page,
  context,
}) => {
  await openBoard(page, '/learn/example?task=digging-board');
  await context.setOffline(true);
  await clickMove(page, '5C', 'a');
  await clickMove(page, '7S', 'b');
  await expect(page.locator('#connection')).toContainText('No connection');
  await context.setOffline(false);
  await expect(page.locator('#task-verdict')).toContainText('Well done', { timeout: 10_000 });
  await expect(page.locator('#move-count')).toHaveText('1');
  await expect(page.locator('#connection')).toBeEmpty();
  await expectAccessible(page);
});
