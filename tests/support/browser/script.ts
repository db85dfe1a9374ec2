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
