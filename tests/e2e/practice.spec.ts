import { expect, test } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { play } from '../../src/engine/game.ts';
import { PUZZLES } from '../../src/features/practice/puzzles/catalogue.ts';
import { examine } from '../../src/features/practice/puzzles/examine.ts';
import { nameOf, puzzlePath, realChoicesAt, startOf } from '../../src/features/practice/puzzles/puzzle.ts';
import { expectAccessible } from '../support/browser/axe.ts';
import { card, pile } from '../support/browser/board.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    async function make(page, move) {
      if (javaScriptEnabled) await page.locator('#move[data-live]').waitFor();
      const before = page.url();
      await card(page, cardName(move.card)).click({ position: { x: 12, y: 8 } });
      await pile(page, move.to).click();
      await expect(page).not.toHaveURL(before);
    }

    test('a solved puzzle counts, is no game, and Back shows it again', async ({ page }) => {
      const [first, second] = PUZZLES.filter(({ game }) => game === 'freecell');
      await page.goto('/practice');
      await page.getByRole('link', { name: 'First puzzle' }).click();
      let game = startOf(first);
      const examiner = examine(first, game);
      while (examiner.judge(game) === 'open') {
        const move = examiner.rightMove(game);
        await make(page, move);
        game = play(game, move, true).value;
      }
      await expect(page.locator('.puzzle-verdict')).toContainText('Solved.');
      if (javaScriptEnabled) await expectAccessible(page);
      await page.getByRole('link', { name: 'Next puzzle' }).click();
      await expect(page).toHaveURL(puzzlePath(second));
      await page.goBack();
      await expect(page.locator('.puzzle-verdict')).toContainText('Solved.');

      await page.goto('/practice');
      await expect(page.locator('[data-solved]')).toHaveAttribute('data-solved', '1');
      await page.locator('summary').first().click();
      if (javaScriptEnabled) await expectAccessible(page);
      const record = await (await page.request.get('/record/export.json')).json();
      expect(record).toMatchObject({ games: [], puzzles: [{ puzzle: nameOf(first) }] });
    });

    test('a losing move is refuted, taken back, and bettered by a hint', async ({ page }) => {
      const trap = PUZZLES.find(({ losses }) => losses?.some((loss) => loss?.line));
      const start = startOf(trap);
      const turns = [...realChoicesAt(start.rules, start.start).values()];
      await page.goto(puzzlePath(trap));
      await make(page, turns[trap.losses.findIndex((loss) => loss?.line)].move);
      await expect(page.locator('.puzzle-verdict')).toContainText('gets home in none of them');
      await page.getByRole('link', { name: 'Watch it fail' }).click();
      await expect(page).toHaveURL(/\/watch\?board=/);
      await page.goBack();
      await page.getByRole('link', { name: 'Take it back' }).click();
      await expect(page).toHaveURL(puzzlePath(trap));

      await page.getByRole('button', { name: 'Hint' }).click();
      const right = examine(trap, start).rightMove(start);
      await expect(card(page, cardName(right.card))).toHaveAttribute('data-mark', 'good');
      await make(page, right);
      await expect(page.locator('#board')).toHaveAttribute('data-outcome', 'met');
    });
  });
}
