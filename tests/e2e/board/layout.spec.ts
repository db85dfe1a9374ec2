import { expect, test } from '@playwright/test';
import { makeRules } from '../../../src/engine/rules.ts';
import { boardPath, CIRCLING, LONGEST_COLUMN, position } from '../../support/games.ts';
import { card, openBoard, pile, setPreferences, settled } from '../../support/browser/board.ts';

test.use({ reducedMotion: 'reduce', hasTouch: true });

const SCREENS = [
  [320, 568],
  [568, 320],
  [640, 360], // A 1280 by 720 window at 200% zoom.
  [390, 844],
  [844, 390],
  [820, 1180],
  [1366, 650],
  [2560, 1440],
];

/** Whatever on the stage reaches outside the window, or has its text cut off. */
const overflowing = (page) =>
  page.locator('.face, .slot, .control, .carry, .count').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const isOutside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      return isOutside ? [part.closest('[id]').id] : [];
    }),
  );

/** The cards in columns whose rank or suit reaches under the next card. */
const halfHidden = (page) =>
  page.locator('.columns .card').evaluateAll((cards) =>
    cards
      .filter((each) =>
        [...each.querySelectorAll('.face > :nth-child(-n + 2)')].some((part) => {
          const { y, height } = part.getBBox();
          const foot = new DOMPoint(0, y + height).matrixTransform(part.getScreenCTM());
          return foot.y > each.getBoundingClientRect().bottom + 0.5;
        }),
      )
      .map(({ dataset }) => dataset.card),
  );

const footOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y + height;
};

const notices = (page) => page.locator('.note:not(:empty):visible');

for (const [width, height] of SCREENS) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('each of a column’s 19 cards can be read and takes its own tap', async ({ page }) => {
      await openBoard(page, boardPath(LONGEST_COLUMN));
      expect(await overflowing(page)).toEqual([]);
      expect(await halfHidden(page)).toEqual([]);
      const column = pile(page, '1').locator('[data-card]');
      await expect(column).toHaveCount(19);
      const strips = await column.evaluateAll((cards) =>
        cards.map((each) => {
          const { x, y, width: across, height: tall } = each.getBoundingClientRect();
          const touched = document.elementFromPoint(x + across / 2, y + tall / 2).closest('[data-card]');
          return { tall, isOnTop: touched === each };
        }),
      );
      expect(strips.filter(({ tall, isOnTop }) => tall < 12 || !isOnTop)).toEqual([]);

      await card(page, 'AS').tap();
      await pile(page, 'h').tap();
      await settled(page);
      await expect(pile(page, 'h').locator('[data-card="AS"]')).toHaveCount(1);
    });

    test('the whole board is on the first screen, in each language and with eight cells', async ({
      page,
    }) => {
      await setPreferences(page, 'clock-on');
      for (const path of [
        '/play?deal=8589934591',
        '/nl/play?deal=11982',
        `/he${boardPath({ ...LONGEST_COLUMN, cells: Array(8).fill(null) }, makeRules('bakers', 8))}`,
        '/nl/play?deal=1&game=eight-off',
        '/play?deal=1&cells=0',
      ]) {
        await openBoard(page, path);
        expect(await overflowing(page), path).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
      }
    });
  });
}

test('column 1 is on the left in Hebrew too, and the left-handed layout swaps the top row', async ({
  page,
}) => {
  const leftOf = async (name) => (await pile(page, name).boundingBox()).x;
  await openBoard(page, '/he/play?deal=1');
  expect(await leftOf('1')).toBeLessThan(await leftOf('8'));
  expect(await leftOf('a')).toBeLessThan(await leftOf('h'));
  await setPreferences(page, 'hand-left');
  await openBoard(page, '/he/play?deal=1');
  expect(await leftOf('1')).toBeLessThan(await leftOf('8'));
  expect(await leftOf('a')).toBeGreaterThan(await leftOf('h'));
});

test('the deal number and the cell count are never cut off', async ({ page }) => {
  for (const prefix of ['', '/nl', '/he']) {
    await setPreferences(page, 'clock-on');
    await page.goto(`${prefix}/play?deal=8589934591&game=bakers&cells=2`);
    for (const width of [320, 600, 768, 900, 1152, 1280, 1440, 1680, 2560]) {
      await page.setViewportSize({ width, height: 800 });
      const hidden = await page.locator('h1').evaluate((title) => title.scrollWidth - title.clientWidth);
      expect(hidden, `${prefix} at ${width}`).toBe(0);
    }
  }
});

test('with autoplay off, all eight controls fit a narrow phone in each language', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setPreferences(page, 'autoplay-off');
  for (const prefix of ['', '/nl', '/he']) {
    await page.goto(`${prefix}/play?deal=1`);
    await expect(page.locator('.control:visible')).toHaveCount(8);
    expect(await overflowing(page), prefix).toEqual([]);
  }
});

test('upright, a fresh deal uses the height', async ({ page }) => {
  await openBoard(page, '/play?deal=617');
  for (const [width, height, share] of [
    [390, 844, 0.6],
    [768, 1024, 0.65],
    [820, 1180, 0.65],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await footOf(card(page, 'JD'))).toBeGreaterThan(height * share);
  }
});

test('cells at the bottom take a card, and stay put under a notice', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await setPreferences(page, 'cells-bottom');
  await openBoard(page, '/play?deal=617');
  const before = await pile(page, 'a').boundingBox();
  expect(before.y).toBeGreaterThan(await footOf(pile(page, '1')));
  await card(page, '7D').tap();
  await expect(notices(page)).toHaveCount(1);
  expect(await footOf(notices(page))).toBeLessThan(before.y);
  await card(page, 'JD').tap();
  await pile(page, 'a').tap();
  await expect(pile(page, 'a').locator('[data-card="JD"]')).toHaveCount(1);
  expect(await pile(page, 'a').boundingBox()).toEqual(before);
});

test('sideways, controls have words, columns have numbers, and a notice covers no cell', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openBoard(page, `/nl/play?${CIRCLING}`);
  expect((await page.locator('#do-undo span').boundingBox()).width).toBeGreaterThan(20);
  expect(await pile(page, '5').evaluate((each) => getComputedStyle(each, '::before').content)).toContain('5');
  const [note, cell, home] = await Promise.all(
    [notices(page), pile(page, 'd'), pile(page, 'h')].map((each) => each.boundingBox()),
  );
  expect(note.x).toBeGreaterThan(cell.x + cell.width);
  expect(note.x + note.width).toBeLessThan(home.x);
});

test('a hint’s card and its destination differ in more than colour', async ({ page }) => {
  await openBoard(page, '/play?deal=617');
  const source = page.locator('.card[data-mark=hint] .face');
  await page.locator('#do-hint').click();
  await page.locator('[data-goal]').waitFor();
  await page.locator('#do-hint').click();
  await expect(source).toHaveCSS('outline-style', 'solid');
  await page.locator('#do-hint').click();
  // The ring is on a column's open card, or on an empty pile's slot.
  const rings = () =>
    page
      .locator('.pile[data-mark=hint] :is(.face, .slot)')
      .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).outlineStyle));
  await expect.poll(rings).toContain('dashed');
});

test('the second carry number shows only while an empty column takes fewer cards', async ({ page }) => {
  const shown = { useInnerText: true };
  await openBoard(
    page,
    boardPath(position('9S KS | 9H KH | 9D KD | 9C KC | TS QS | TH QH | TD QD TC QC JS JH JD | JC')),
  );
  await expect(page.locator('.carry')).toHaveText('Cards you can carry: 5', shown);
  await expect(page.locator('.carry a')).toHaveAttribute('href', '/supermoves');
  await card(page, 'JC').tap();
  await pile(page, 'a').tap();
  await expect(page.locator('.carry')).toContainText(/carry: \d+ \(\d+ to an empty column\)/, shown);
  await openBoard(
    page,
    boardPath(position('KS 9S | KH | KD | KC QS JS TS', '- - - - - - - -'), makeRules('eight-off')),
  );
  await expect(page.locator('.carry')).toHaveText('Cards you can carry: 9', shown);
});

test('level and par show where they are known, unless turned off', async ({ page }) => {
  await page.goto('/play?deal=617');
  await expect(page.locator('#rating')).toHaveText(/^Expert · (Proved par|Par) \d+$/);
  await page.goto('/play?deal=617&cells=2');
  await expect(page.locator('#rating')).toHaveCount(0);
  await setPreferences(page, 'par-off');
  await page.goto('/play?deal=617');
  await expect(page.locator('#rating')).toBeHidden();
});

test('one notice shows at a time, and it is about what was done last', async ({ page }) => {
  await setPreferences(page, 'verdict-on');
  await openBoard(page, `/play?${CIRCLING}`);
  await expect(notices(page)).toHaveAttribute('data-impasse', 'circling');
  await page.locator('[data-impasse^=circling] [value=review]').click();
  await expect(page.locator('[data-losing-move]')).toBeVisible();
  await expect(notices(page)).toHaveCount(1);
  await page.locator('#stack-1 .card').first().click();
  await expect(page.locator('#advice .note')).toBeHidden();
  await expect(notices(page)).toHaveCount(1);
  await page.locator('#do-review').click();
  await expect(page.locator('#advice .note')).toBeVisible();
  await expect(notices(page)).toHaveCount(1);
});
