import { expect, test } from '@playwright/test';
import { WON } from '../../support/games.ts';
import { card, clickMove, movesOf, openBoard, setPreferences } from '../../support/browser/board.ts';

const running = (page) => page.evaluate(() => document.getAnimations().length);

async function openWith(page, settings, path = '/play?deal=1') {
  await openBoard(page, path);
  await setPreferences(page, settings);
  await openBoard(page, path);
}

for (const [name, skip] of [
  ['key', (page) => page.keyboard.press('Escape')],
  ['touch', (page) => page.mouse.click(5, 300)],
]) {
  test(`a ${name} ends a win's celebration`, async ({ page }) => {
    const moves = movesOf(WON.freecell);
    await openBoard(page, `/play?${WON.freecell}&at=${moves.length - 1}`);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await page.getByRole('button', { name: 'Redo' }).click();
    await expect(page.locator('#win')).toHaveCSS('opacity', '0');
    expect(await running(page)).toBeGreaterThan(52);
    await skip(page);
    await expect(page.locator('#win')).toHaveCSS('opacity', '1');
    expect(
      await page
        .locator('.card')
        .evaluateAll((cards) => cards.flatMap((each) => each.getAnimations()).length),
    ).toBe(0);
  });
}

test('sounds are neither fetched nor made until they are turned on', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/sounds') && fetched.push(request));
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await openWith(page, 'sound-off');
  await clickMove(page, '6H', 'a');
  expect([fetched.length, await tones()]).toEqual([0, 0]);

  await openWith(page, 'sound-on');
  await clickMove(page, '6H', 'a');
  await expect(async () => {
    await page.keyboard.press((await page.locator('#move-count').textContent()) === '0' ? 'r' : 'u');
    expect(await tones()).toBeGreaterThan(0);
  }).toPass();
});

test('large print has a larger rank, and four colours tell red from black by shape', async ({ page }) => {
  const part = (name, nth) => card(page, name).locator(`.face > :nth-child(${nth})`);
  await openWith(page, 'print-usual');
  const usual = await part('6H', 1).boundingBox();
  await openWith(page, 'print-large.deck-four');
  expect((await part('6H', 1).boundingBox()).height).toBeGreaterThan(usual.height * 1.3);
  for (const red of ['6H', '6D']) await expect(part(red, 2)).toHaveCSS('fill-opacity', '0.12');
  for (const black of ['6C', '6S']) await expect(part(black, 2)).toHaveCSS('fill-opacity', '1');
});
