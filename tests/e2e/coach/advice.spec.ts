import { expect, test } from '@playwright/test';
import { nextSafeMove } from '../../../src/engine/autoplay.ts';
import { dealPosition } from '../../../src/engine/deals.ts';
import { makeRules } from '../../../src/engine/rules.ts';
import { difficultyOf, winnableDeals } from '../../../src/survey/results.ts';
import { CIRCLING, LOST, WON } from '../../support/games.ts';
import { card, clickMove, openBoard, pile, setPreferences } from '../../support/browser/board.ts';
import { press, withAndWithoutScript } from '../../support/browser/script.ts';
import { win } from '../../support/browser/win.ts';
import { openDealChooser } from '../../support/browser/sheets.ts';

const verdict = (page) => page.locator('[data-verdict]');
const dealOf = (page) => Number(new URL(page.url()).searchParams.get('deal'));

withAndWithoutScript((open) => {
  for (const [game, { query, move }] of Object.entries(LOST)) {
    test(`in ${game}, a hint shows the goal, the card, and where it goes and why`, async ({ page }) => {
      // A card that can go home at once is its own goal, and takes a step less.
      const rules = makeRules(game);
      const deal = winnableDeals(rules).find((each) => !nextSafeMove(rules, dealPosition(each, rules)));
      await open(page, `/play?deal=${deal}&game=${game}`);
      await expect(verdict(page)).toHaveCount(0);
      await press(page, 'Hint');
      await expect(verdict(page)).toHaveAttribute(
        'data-goal',
        /^(home \w\w|uncover \w\w|empty \d|free \d) \d+$/,
      );
      await expect(page.locator('[data-mark=hint]')).toHaveCount(0);
      const [name, to] = (await page.locator('[data-hint]').getAttribute('data-hint')).split('-');
      await press(page, 'Which card?');
      await expect(card(page, name)).toHaveAttribute('data-mark', 'hint');
      await expect(pile(page, to)).not.toHaveAttribute('data-mark');
      await press(page, 'Hint');
      await expect(verdict(page)).toContainText('That ');
      await expect(pile(page, to)).toHaveAttribute('data-mark', 'hint');
      await clickMove(page, name, to);
      await expect(page.locator('[data-mark]')).toHaveCount(0);
      await press(page, 'Analyse');
      await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
    });

    test(`in ${game}, a lost game is reviewed, and one button goes back`, async ({ page }) => {
      await open(page, `/play?${query}`);
      await press(page, 'Hint');
      await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');
      await press(verdict(page), 'Analyse');
      await expect(verdict(page)).toHaveAttribute('data-losing-move', String(move));
      await expect(verdict(page)).toContainText(new RegExp(`Move ${move} lost the game\\..* instead`));
      await press(page, 'Go back there');
      await expect(page.locator('#move-count')).toHaveText(String(move - 1));
      await expect(verdict(page)).toContainText(/You played .* This keeps the win/);
      await expect(page.locator('.card[data-mark=hint]')).toHaveCount(1);
      await press(page, 'Analyse');
      await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
    });
  }

  test('a game that goes round in circles gets a notice, and is still being played', async ({ page }) => {
    await open(page, `/play?${CIRCLING}`);
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'playing');
    await press(page.locator('[data-impasse^=circling]'), 'Analyse');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');
  });

  test('a win is set against par, beyond the survey too', async ({ page }) => {
    await open(page, `/play?${WON.freecell}`);
    await expect(page.locator('#shared-par')).toHaveText(/^\s*Par is \d+\.\s*$/);
    await open(page, '/play?deal=1');
    await win(page);
    await expect(page.locator('#par')).toHaveText(/^(Proved par|Par) \d+$/);
    await open(page, `/play?${WON.freecell}&cells=5`);
    await press(page, 'Analyse');
    await expect(page.locator('[data-par]')).toContainText(/Par is \d+, and you took \d+/);
  });

  test('New game keeps the rules and draws from their pool', async ({ page }) => {
    await open(page, '/play?deal=1&game=bakers&cells=2');
    await press(page, 'New game');
    await expect(page).toHaveURL(/deal=(?!1&)\d+&game=bakers&cells=2$/);
    expect(winnableDeals(makeRules('bakers', 2))).toContain(dealOf(page));
  });

  test('a level is kept for the next game', async ({ page }) => {
    await open(page, '/play?deal=-1');
    await openDealChooser(page);
    for (const name of ['Hard', 'New game']) {
      await Promise.all([page.waitForEvent('load'), press(page, name)]);
      expect(difficultyOf(dealOf(page))).toBe('hard');
    }
  });

  test('a setting with no pool says so', async ({ page }) => {
    await open(page, '/play?game=bakers&cells=0');
    await expect(page.locator('#no-pool')).toContainText('no list of winnable deals');
  });

  test('a deal with no move says so, and speaks of no moves to undo or review', async ({ page }) => {
    await open(page, '/play?deal=19&game=bakers&cells=0');
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'stuck');
    await expect(page.locator('#news .note:visible')).toHaveText(
      ['This game has no legal move from the start. Try a new game.'],
      { useInnerText: true },
    );
  });

  test('a deal that goes round in circles from the start offers no review', async ({ page }) => {
    await open(page, '/play?deal=673&cells=0');
    await expect(page.locator('[data-impasse^=circling]')).toHaveText(
      'The only moves left go round in circles.',
      { useInnerText: true },
    );
  });
});

test('the live verdict does not hide that a setting has no pool', async ({ page }) => {
  await openBoard(page, '/play?deal=2&game=bakers&cells=0');
  await setPreferences(page, 'verdict-on');
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');
  await expect(page.locator('#no-pool')).toBeVisible();
});

test('the live verdict is off until chosen, then follows the game without holding up a move', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/verdict') && asked.push(request));
  await openBoard(page, `/play?${LOST.freecell.query}&at=6`);
  expect(asked).toEqual([]);

  await setPreferences(page, 'verdict-on');
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
  await press(page, 'Redo');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');

  await page.route('**/fragments/verdict*', () => undefined);
  await press(page, 'Undo');
  await expect(page.locator('#move-count')).toHaveText('6');
  await expect(verdict(page)).toHaveCount(0);
});

test('a slow answer shows that the solver is working, until it comes or fails', async ({ page }) => {
  await openBoard(page, '/play?deal=617');
  const held = [];
  await page.route('**/fragments/board', (route) =>
    route.request().postData().includes('do=') ? held.push(route) : route.continue(),
  );
  const working = page.getByText('The solver is thinking');
  await page.locator('#do-hint').click();
  await expect(working).toBeVisible();
  await held.pop().abort();
  await expect(working).toHaveCount(0);
  await page.locator('#do-hint').click();
  await expect(working).toBeVisible();
  await held.pop().continue();
  await expect(page.locator('[data-goal]')).toBeVisible();
  await expect(working).toHaveCount(0);
});
