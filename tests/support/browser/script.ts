import { test } from '@playwright/test';
import { openBoard } from './board.ts';

/** Declares the same tests with JavaScript off and on. They get a way to open a board in either. */
export function withAndWithoutScript(declare) {
  for (const javaScriptEnabled of [false, true]) {
    test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
      test.use({ javaScriptEnabled, reducedMotion: 'reduce' });
      declare((page, path) => (javaScriptEnabled ? openBoard(page, path) : page.goto(path)));
    });
  }
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();

export const follow = (scope, name) => scope.getByRole('link', { name, exact: true }).first().click();

/** On /solve. The script sends a file as soon as it is chosen, and without it there is a button. */
export async function sendFile(page, buffer) {
  await page.waitForLoadState('networkidle');
  const hasButton = await page.locator('#send-file').isVisible();
  await page.locator('#file').setInputFiles({ name: 'board', mimeType: 'application/octet-stream', buffer });
  if (hasButton) await press(page, 'Read it');
}
