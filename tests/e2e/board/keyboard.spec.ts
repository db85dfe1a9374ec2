import { expect, test } from '@playwright/test';
import { parseCard } from '../../../src/engine/cards.ts';
import { names } from '../../../src/ui/game-messages/en.ts';
import { WON } from '../../support/games.ts';
import { expectGame, movesOf, openBoard, setPreferences, settled } from '../../support/browser/board.ts';
import { openMore } from '../../support/browser/sheets.ts';

test.use({ reducedMotion: 'reduce' });

/** What a screen reader says on reaching the focused control: its own name and its group's. */
const spoken = (page) =>
  page.evaluate(() => ({
    control: document.activeElement.ariaLabel,
    group: document.activeElement.closest('[role=group]')?.ariaLabel.toLowerCase(),
  }));

async function pressUntil(page, key, arrived) {
  for (let presses = 0; presses < 20 && !arrived(await spoken(page)); presses++)
    await page.keyboard.press(key);
  expect(arrived(await spoken(page))).toBe(true);
}

/** Finds a pile with the arrow keys, going by what is spoken alone. */
async function arrowTo(page, pile) {
  const inColumns = ({ group }) => group.startsWith('column');
  const isBelow = /\d/.test(pile);
  await pressUntil(page, isBelow ? 'ArrowDown' : 'ArrowUp', (now) => inColumns(now) === isBelow);
  const order = [...'12345678abcdh'].map(names.pile);
  const goesRight = order.indexOf(names.pile(pile)) > order.indexOf((await spoken(page)).group);
  await pressUntil(page, goesRight ? 'ArrowRight' : 'ArrowLeft', ({ group }) => group === names.pile(pile));
}

test('a game is won with arrows and Enter, by accessible names alone', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await pressUntil(page, 'Tab', ({ group }) => group === 'cell a');
  for (const { name, from, to } of movesOf(WON.freecell)) {
    const cardName = names.card(parseCard(name));
    await arrowTo(page, from);
    await pressUntil(page, 'ArrowUp', ({ control }) => control === cardName);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('radio', { name: cardName })).toBeChecked();
    await arrowTo(page, to);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status').first()).toContainText(
      new RegExp(`${cardName}.* to ${names.pile(to)}`, 'i'),
    );
    await settled(page);
  }
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeFocused();
  await expectGame(page, WON.freecell);
});

test('standard notation can be typed straight onto the board, without waiting', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.type('4a7b747c32636d47872418821884' + '8h');
  await expectGame(page, WON.freecell.slice(0, WON.freecell.indexOf('Ld')));
});

test('a pile’s key twice is its best move, and Escape puts a card back', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.type('1');
  await page.keyboard.press('Escape');
  await page.keyboard.type('44');
  await expectGame(page, 'deal=1&moves=Wa');
});

test('undo, redo and a new game have keys', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacb');
  for (const [key, query] of [
    ['u', 'deal=1&moves=Wacb&at=1'],
    ['Control+z', 'deal=1&moves=Wacb&at=0'],
    ['r', 'deal=1&moves=Wacb&at=1'],
    ['Control+y', 'deal=1&moves=Wacb'],
  ]) {
    await page.keyboard.press(key);
    await expectGame(page, query);
  }
  await page.keyboard.press('F2');
  await expect(page).toHaveURL(/\?deal=\d+$/);
});

test('the up and down arrows take less or more of a run that was picked up by its key', async ({ page }) => {
  await openBoard(page, '/play?deal=1&moves=Wacbq4');
  await page.keyboard.press('4');
  for (const [key, held] of [
    ['ArrowUp', ['QS', 'JH']],
    ['ArrowDown', ['JH']],
    ['ArrowDown', ['JH']],
    ['ArrowUp', ['QS', 'JH']],
    ['ArrowDown', ['JH']],
  ]) {
    await page.keyboard.press(key);
    expect(await page.locator('.held').evaluateAll((all) => all.map(({ dataset }) => dataset.card))).toEqual(
      held,
    );
  }
  await page.keyboard.press('c');
  await expectGame(page, 'deal=1&moves=Wacbq4qc');
});

test('with autoplay off, O sends the safe cards home for nothing, and one undo takes them back', async ({
  page,
}) => {
  await setPreferences(page, 'autoplay-off');
  await openBoard(page, '/play?deal=1&moves=Wacbq4Nc');
  await page.keyboard.press('o');
  await expectGame(page, 'deal=1&moves=Wacbq4NcChGz');
  await expect(page.locator('#move-count')).toHaveText('4');
  await page.keyboard.press('u');
  await expectGame(page, 'deal=1&moves=Wacbq4NcChGz&at=4');
});

test('? lists the keys', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard' })).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the keys work on a Hebrew layout', async ({ page }) => {
  await openBoard(page, '/he/play?deal=1');
  const keyboard = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ['4', 'Digit4'],
    ['ש', 'KeyA'],
    ['7', 'Digit7'],
    ['נ', 'KeyB'],
    ['ו', 'KeyU'],
  ]) {
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  }
  await expectGame(page, 'deal=1&moves=Wacb&at=1');
});

test('a refusal is announced, and the focus stays on the table', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await page.keyboard.type('12');
  await expect(page.getByRole('alert')).toContainText('does not fit on the nine of clubs');
  expect(await spoken(page)).toEqual({ control: 'nine of clubs', group: 'column 2' });
});

test('letters and numbers do nothing in a text box, or when they are switched off', async ({ page }) => {
  await openBoard(page, '/play?deal=1');
  await openMore(page);
  await page.getByLabel('Type moves').pressSequentially('4a');
  await expect(page.getByLabel('Type moves')).toHaveValue('4a');

  await setPreferences(page, 'shortcuts-off');
  await openBoard(page, '/play?deal=1&moves=Wa');
  await page.keyboard.type('7b');
  await page.keyboard.press('Control+z');
  await expectGame(page, 'deal=1&moves=Wa&at=0');
});
