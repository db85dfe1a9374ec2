import { expect, test } from '@playwright/test';
import { goTo, stateOf } from '../../../src/engine/game.ts';
import { playNotation } from '../../../src/formats/notation.ts';
import { dealGame, linkAt, LOST, WON } from '../../support/games.ts';
import { layoutOf, openBoard, shownLayout } from '../../support/browser/board.ts';
import { follow, press, withAndWithoutScript } from '../../support/browser/script.ts';

const { game } = linkAt(WON.freecell);
const progress = (page) => page.locator('#progress');
const expectAt = (page, cursor) =>
  expect.poll(() => shownLayout(page).catch(String)).toEqual(layoutOf(goTo(game, cursor)));

withAndWithoutScript((open) => {
  test('it steps both ways, and the player can take over', async ({ page }) => {
    await open(page, `/watch?${WON.freecell}&at=0`);
    for (const [name, cursor] of [
      ['Next', 1],
      ['End', Infinity],
      ['Start', 0],
      ['Next', 1],
      ['Next', 2],
      ['Back', 1],
    ]) {
      await press(page, name);
      await expectAt(page, cursor);
    }
    await follow(page, 'Take over');
    await expect(page).toHaveURL('/play?deal=1&moves=Wa');
  });

  test('it plays by itself to the end, and can be paused', async ({ page, javaScriptEnabled }) => {
    await open(page, `/watch?${WON.freecell}&at=0&go=play`);
    await expect(progress(page)).not.toContainText('Move 0 ');
    // Without the script the page reloads every second, and may do so under the click.
    await expect(async () => {
      await page.getByRole('button', { name: 'Pause' }).click({ timeout: javaScriptEnabled ? 0 : 1000 });
      await expect(page).not.toHaveURL(/go=play/, { timeout: 3000 });
    }).toPass();

    await open(page, `/watch?${WON.freecell}&at=${game.turns.length - 2}`);
    await press(page, 'Play');
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'won');
  });

  test('a supermove is shown card by card', async ({ page }) => {
    const cursor = game.turns.findIndex(({ move }) => move.count === 2);
    await open(page, `/watch?${WON.freecell}&at=${cursor}`);
    await page.getByLabel('Runs card by card').check();
    for (const step of [1, 2]) {
      await press(page, 'Next');
      await expect(page.locator('#caption')).toContainText(`Step ${step} of 3`);
    }
    await press(page, 'Next');
    await expectAt(page, cursor + 1);
  });

  test('the solution from here keeps the moves so far, and its notation wins', async ({ page }) => {
    await open(page, `/play?${LOST.bakers.query}&at=3`);
    await press(page, 'Analyse');
    await press(page, 'Watch a solution');
    await expect(progress(page)).toContainText('Move 3 of');
    const played = playNotation(
      dealGame(4, linkAt(LOST.bakers.query).game.rules),
      await page.locator('#notation').inputValue(),
    );
    expect(stateOf(played.value)).toBe('won');
  });

  test('a lost position has no solution, and its deal has one', async ({ page }) => {
    await open(page, `/watch?${LOST.freecell.query}`);
    await press(page, 'Watch a solution');
    await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');
    await open(page, `/play?${LOST.freecell.query}&at=0`);
    await press(page, 'Analyse');
    await press(page, 'Watch a solution');
    await expect(progress(page)).toContainText('Move 0 of');
  });
});

test('Ctrl+Shift+F10 plays the game out', async ({ page }) => {
  await openBoard(page, `/play?${WON.freecell}&at=${game.turns.length - 3}`);
  await page.keyboard.press('Control+Shift+F10');
  await expect(page.locator('#board')).toHaveAttribute('data-state', 'won');
});

test('Pause and Play need no connection, and a pause takes go=play out of the address', async ({
  page,
  context,
}) => {
  await page.clock.install();
  await openBoard(page, `/watch?${WON.freecell}&at=0&go=play`);
  await context.setOffline(true);
  await press(page, 'Pause');
  await expect(page).not.toHaveURL(/go=play/);
  const shown = await progress(page).innerText();
  await page.clock.runFor(20_000);
  await expect(page.locator('#go-toggle')).toHaveAccessibleName('Play');
  await expect(progress(page)).toHaveText(shown);
  await press(page, 'Play');
  await expect(progress(page)).not.toHaveText(shown);
});

test('the link to the analysis board follows the move that is shown', async ({ page }) => {
  await openBoard(page, `/watch?${WON.freecell}&at=0`);
  await press(page, 'Next');
  await expect(page.locator('#analyse')).toHaveAttribute('href', /\/analysis\?deal=1&moves=\w+&at=1$/);
});
