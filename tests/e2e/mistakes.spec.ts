import { expect, test } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { moveName } from '../../src/engine/moves.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { card, pile } from '../support/browser/board.ts';
import { follow, press, withAndWithoutScript } from '../support/browser/script.ts';
import { linkAt, LOST } from '../support/games.ts';

const { query, move: LOSING_MOVE } = LOST.freecell;
const { turns } = linkAt(query).game;

test.use({ viewport: { width: 390, height: 760 } });

withAndWithoutScript((open) => {
  for (const prefix of ['', '/nl', '/he'])
    test(`${prefix}/analysis opens before the losing move, with the lesson on a phone's first screen`, async ({
      page,
    }) => {
      await open(page, `${prefix}/analysis?${query}`);
      await page.locator('#analyse').click();
      await expect(page.locator('#from')).toHaveValue(String(LOSING_MOVE - 1));
      await expect(page.locator('[data-mistake]')).toHaveAttribute('data-blocked', /^\w\w-\w$/);
      await expect(page.locator('.reason li')).toHaveCount(3);
      await expect(page.locator('[data-card][data-mark=bad]')).toHaveCount(1);
      await expect(page.locator('#work')).toHaveCount(0);
      expect((await page.locator('#headline').boundingBox()).y).toBeGreaterThan(400);
      for (const id of ['#show-better', '#try-it'])
        await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('[data-option]:visible')).toHaveCount(0);

      const strategy = await (await page.request.get(`${prefix}/strategy`)).text();
      const [, anchor] = (await page.locator('#habit').getAttribute('href')).split('#');
      expect(strategy).toContain(`id="${decodeURIComponent(anchor)}"`);
      await page.locator('#try-it').click();
      await expect(page).toHaveURL(new RegExp(`${prefix}/play\\?deal=9`));
    });

  test('a game that was given up becomes a puzzle, which explains a wrong move and comes back', async ({
    page,
    javaScriptEnabled,
  }) => {
    const burst = turns.map(({ move }) => moveName(move)).join(' ');
    await page.request.post('/play?deal=9', { form: { burst } });
    await page.request.post(`/play?${query}`, { form: { do: 'give-up' } });
    await page.goto('/practice/mine');
    await press(page, 'Look through my latest games');
    await expect(page.locator('[data-count]')).toHaveAttribute('data-count', '1');
    if (javaScriptEnabled) await expectAccessible(page);
    await open(page, await page.locator('#practise').getAttribute('href'));

    const { move } = turns[LOSING_MOVE - 1];
    await card(page, cardName(move.card)).click({ position: { x: 12, y: 8 } });
    await pile(page, move.to).click();
    await expect(page.locator('.puzzle-verdict')).toContainText(/That loses\. You .* The win needed/s);
    await follow(page, 'Take it back');
    if (javaScriptEnabled) await page.locator('#move[data-live]').waitFor();
    await press(page, 'Hint');
    await page.locator('[data-card][data-mark=good]').click({ position: { x: 12, y: 8 } });
    await page.locator('[data-pile][data-mark=good]').click();
    await expect(page.locator('.puzzle-verdict')).toContainText('It comes back in 1 day.');
    await follow(page, 'My mistakes');
    await expect(page.locator('[data-count]')).toHaveAttribute('data-count', '0');
  });
});
