import { expect, test } from '@playwright/test';
import { positionOf } from '../../../src/engine/game.ts';
import { writeBoard } from '../../../src/formats/board-text/write.ts';
import { surveyedDeal } from '../../../src/survey/results.ts';
import { DEAL_1_SOLUTION, dealGame, linkAt, WON } from '../../support/games.ts';
import { clickMove, layoutOf, shownLayout } from '../../support/browser/board.ts';
import { follow, press, sendFile, withAndWithoutScript } from '../../support/browser/script.ts';

const DEAL_617 = writeBoard(dealGame(617).start);
const MID_GAME = linkAt(`${WON.freecell}&at=9`).game;
const verdict = (page) => page.locator('[data-verdict]');

withAndWithoutScript((open) => {
  test('a pasted deal is recognised, solved and watched', async ({ page }) => {
    await page.goto('/solve');
    await page.getByLabel('The cards').fill(DEAL_617.toLowerCase().replaceAll('t', '10'));
    await press(page, 'Solve it');
    await expect(page.locator('#read')).toContainText('These are the cards of deal 617');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
    await expect(page.locator('#analyse')).toHaveAttribute('href', /^\/analysis\?deal=617&moves=\w+&at=0$/);
    await follow(page, 'Watch a solution');
    await press(page, 'End');
    await expect(page.locator('[data-state]')).toHaveAttribute('data-state', 'won');
  });

  test('an uploaded game under way is played at a link of its own', async ({ page }) => {
    await page.goto('/solve');
    const buffer = Buffer.from(
      `\ufeff${writeBoard(positionOf(MID_GAME)).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    await sendFile(page, buffer);
    await follow(page, 'Play it');
    await expect(page).toHaveURL(/\/play\?board=[a-zA-Z\d]+$/);
    expect(await shownLayout(page)).toEqual(layoutOf(MID_GAME));
  });

  test('a wrong board is refused with its cards named, and stays in the box as text', async ({ page }) => {
    const text = `# </textarea><b id="injected">\n${DEAL_617.replace('QC', '8H')}`;
    await page.goto('/solve');
    await page.getByLabel('The cards').fill(text);
    await press(page, 'Solve it');
    await expect(page.getByRole('alert')).toContainText(/8H.*QC|QC.*8H/s);
    await expect(page.getByLabel('The cards')).toHaveValue(text);
    await expect(page.locator('#injected')).toHaveCount(0);
  });

  test('a pasted solution is watched, once its wrong move is mended', async ({ page }) => {
    await page.goto('/solve');
    await page.getByLabel('The moves').fill(DEAL_1_SOLUTION.replace('74', '7a'));
    await page.getByLabel('Deal number').fill('#1');
    await press(page, 'Watch it');
    await expect(page.getByRole('alert')).toContainText('Move 3');
    await page.getByLabel('The moves').fill(DEAL_1_SOLUTION);
    await press(page, 'Watch it');
    await expect(page).toHaveURL(`/watch?${WON.freecell}&at=0`);
  });

  test('whichever half of the form is sent, all that was typed comes back', async ({ page }) => {
    const typed = { 'The cards': DEAL_617, 'The moves': '9z', 'Deal number': '12' };
    await page.goto('/solve');
    for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
    for (const button of ['Just show it', 'Watch it']) {
      await press(page, button);
      await expect(page.locator(button === 'Watch it' ? '#problem' : '#read')).toBeVisible();
      for (const [label, text] of Object.entries(typed))
        await expect(page.getByLabel(label)).toHaveValue(text);
    }
  });

  test('a board in doubt gets no verdict until one reading is chosen, and the choice is for that text', async ({
    page,
  }) => {
    const text = `Freecells: 6H -\n${writeBoard(dealGame(1).start).replace(' 6H', '').replaceAll(': ', '')}`;
    await page.goto('/solve');
    await page.getByLabel('The cards').fill(text);
    await press(page, 'Solve it');
    await expect(page.locator('#readings h3')).toHaveText([/2 cells/, /4 cells/]);
    await expect(verdict(page)).toHaveCount(0);
    await page.getByRole('button', { name: 'This one' }).first().click();
    await expect(page.locator('#read-title')).toContainText('2 cells');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');
    await page.getByLabel('The cards').fill(text.replace('JD KD', 'KD JD'));
    await press(page, 'Solve it');
    await expect(page.locator('#readings')).toBeVisible();
  });

  test('a file costs nothing that was typed, even one that cannot be read', async ({ page }) => {
    const send = (buffer) => sendFile(page, buffer);
    await page.goto('/solve');
    await page.getByLabel('The cards').fill('half a board');
    await page.getByLabel('The moves').fill('3a 32');
    await send(Buffer.alloc(600_000, 1));
    await expect(page.getByRole('alert')).toContainText('PNG, JPEG or WebP');
    await expect(page.getByLabel('The cards')).toHaveValue('half a board');
    await page.goBack();
    await expect(page.getByLabel('The moves')).toHaveValue('3a 32');
    await send(Buffer.from(DEAL_617));
    await expect(page.locator('#displaced')).toHaveValue('half a board');
  });

  test("a deal's page has the survey's facts, and leads to fewer cells", async ({ page }) => {
    const { par, fewestCells } = surveyedDeal(617);
    await page.goto('/deals/617');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
    await expect(page.locator('.facts .value')).toHaveText([`${par} moves`, 'Expert', String(fewestCells)]);
    await page.getByRole('link', { name: '3 cells' }).click();
    await expect(page).toHaveURL('/play?deal=617&cells=3');
    await page.goto('/deals/11982');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'unwinnable');
    await expect(page.locator('.fame')).toContainText('Internet FreeCell Project');
  });

  test('beyond the survey, a button works the deal out', async ({ page }) => {
    await page.goto('/deals/8589934591');
    await expect(verdict(page)).toHaveCount(0);
    await press(page, 'Work it out');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'winnable');
    await expect(page.locator('.facts dt')).toHaveText(['Par', 'Difficulty', 'Fewest cells']);
  });

  test('sharing offers the bare deal, then the position without its redo tail, and the text', async ({
    page,
    baseURL,
  }) => {
    await open(page, '/play?deal=1');
    await clickMove(page, '6H', 'a');
    await clickMove(page, '8C', 'b');
    await press(page, 'Undo');
    await expect(page).toHaveURL(/at=1/);
    await press(page, 'More');
    await follow(page, 'Share');
    await expect(page.locator('#share-deal')).toHaveValue(`${baseURL}/play?deal=1`);
    await expect(page.locator('#share-position')).toHaveValue(`${baseURL}/play?deal=1&moves=Wa`);
    await expect(page.locator('#share-text')).toHaveValue(
      /^Foundations: H-0 C-0 D-0 S-0\nFreecells: 6H - - -\n: JD KD/,
    );
  });
});

test('a copy button copies', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/share?deal=617', { waitUntil: 'networkidle' });
  await press(page, 'Copy');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}/play?deal=617`);
});

test('a copy button copies on the page for sharing', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/share?deal=617');
  await press(page, 'Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('deal=617');
});
