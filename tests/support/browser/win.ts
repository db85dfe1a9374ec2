import { expect } from '@playwright/test';
import { ownMoves, parMoves } from '../par.ts';
import { underMore } from './sheets.ts';

export const typeMoves = (page, moves) =>
  underMore(page, async () => {
    await page.locator('#type').fill(moves);
    await page.locator('#type').press('Enter');
  });

/** Types par's moves into the board that is open, and waits for what the record says. It marks the win as helped. */
export async function win(page, movesOf = parMoves) {
  await typeMoves(page, movesOf(Number(new URL(page.url()).searchParams.get('deal'))));
  await expect(page.locator('#win [data-record]')).toBeVisible();
}

export const winClean = (page) => win(page, ownMoves);
