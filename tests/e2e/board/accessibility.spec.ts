import { expect, test } from '@playwright/test';
import {
  BLOCKED,
  boardPath,
  CIRCLING,
  LONGEST_COLUMN,
  LOST,
  NEARLY_STUCK,
  WON,
} from '../../support/games.ts';
import { expectAccessible } from '../../support/browser/axe.ts';
import { card, openBoard, pile, settled } from '../../support/browser/board.ts';
import { openDealChooser, openMore } from '../../support/browser/sheets.ts';

async function answered(page, button) {
  await page.locator(button).click();
  await page.locator('[data-verdict]').waitFor();
}

test.use({ reducedMotion: 'reduce' });

const STATES = {
  'a new deal': ['/play?deal=11982'],
  'a selected card': ['/play?deal=1&moves=Wacbq4NcCzGz', (page) => card(page, '8D').click()],
  'a blocked run': [boardPath(BLOCKED), (page) => card(page, '9S').click()],
  'a refusal': ['/play?deal=1&game=eight-off', (page) => page.keyboard.type('12')],
  'wrong typed moves': [
    '/play?deal=1',
    async (page) => {
      await openMore(page);
      await page.fill('#type', '99');
      await page.press('#type', 'Enter');
      await page.locator('#type-problem').waitFor();
    },
  ],
  'a damaged link': [`${boardPath(LONGEST_COLUMN)}&moves=W`],
  'no move left': [`${boardPath(NEARLY_STUCK)}&moves=zd`],
  'a hint': ['/play?deal=1', (page) => answered(page, '#do-hint')],
  'a review': [`/play?${LOST.freecell.query}`, (page) => answered(page, '#do-review')],
  'going in circles': [`/play?${CIRCLING}`],
  'a win': [`/play?${WON.freecell}`],
  'the list of keys': ['/play?deal=1', (page) => page.keyboard.press('?')],
  'the choice of a deal': ['/play?deal=1', openDealChooser],
  'the sheet under More': ['/play?deal=1', openMore],
};

/** Each state is scanned once for each direction, on one of two pairs of screens. A pair has both themes. */
const SCREENS = [
  [0, '', 'light', { width: 1280, height: 720 }],
  [0, '/he', 'dark', { width: 568, height: 320 }],
  [1, '/nl', 'dark', { width: 1280, height: 720 }],
  [1, '/he', 'light', { width: 360, height: 700 }],
];

for (const [pair, prefix, colorScheme, viewport] of SCREENS) {
  const isOurs = (_, index) => index % 2 === pair;

  test.describe(`axe finds nothing in ${prefix || '/'}, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport });

    for (const [state, [path, act]] of Object.entries(STATES).filter(isOurs)) {
      test(`with ${state}`, async ({ page }) => {
        await openBoard(page, prefix + path);
        await act?.(page);
        await settled(page);
        await expectAccessible(page);
      });
    }

    for (const path of ['/settings', '/play?deal=abc', '/nowhere'].filter(isOurs)) {
      test(`on ${path}`, async ({ page }) => {
        await page.goto(prefix + path);
        await expectAccessible(page);
      });
    }
  });
}

test('a card says where it can go', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  await expect(page.getByRole('group', { name: 'Column 7' }).getByRole('radio').last()).toHaveAccessibleName(
    'jack of hearts',
  );
  await expect(page.getByRole('radio', { name: 'jack of hearts' })).toHaveAccessibleDescription(
    'can go to column 4, cell c, or cell d',
  );
});

test('in forced colours the suits keep their colours, and a lit pile its ring', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await openBoard(page, '/play?deal=1');
  await card(page, '6H').click();
  const inkOf = (name) =>
    card(page, name)
      .locator('use')
      .first()
      .evaluate((index) => getComputedStyle(index).fill);
  expect(await inkOf('6H')).not.toBe(await inkOf('6S'));
  await expect(pile(page, 'a').locator('.slot')).toHaveCSS('outline-style', 'solid');
  await expectAccessible(page);
});
