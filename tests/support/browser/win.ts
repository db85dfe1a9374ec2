import { expect } from '@playwright/test';
import { parMoves } from '../par.ts';

export async function typeMoves(page, moves) {
  await page.locator('#type').fill(moves);
  await page.locator('#type').press('Enter');
}

/** Types par's moves into the board that is open, and waits for what the record says. */
export async function win(page) {
  await typeMoves(page, parMoves(Number(new URL(page.url()).searchParams.get('deal'))));
  await expect(page.locator('#win [data-record]')).toBeVisible();
}
