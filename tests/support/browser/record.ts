import { expect } from '@playwright/test';
import { ownMoves } from '../par.ts';
import { underMore } from './sheets.ts';
import { typeMoves } from './win.ts';

/** Plays without a page, for a test that starts from a record. */
export async function postMoves(page, deal, type = ownMoves(deal)) {
  const reply = await page.request.post(`/play?deal=${deal}`, { form: { type }, maxRedirects: 0 });
  expect(reply.status()).toBe(303);
  return reply.headers().location;
}

/** Each game in this browser's record, as "deal result". */
export async function results(page) {
  const { games } = await (await page.request.get('/record/export.json')).json();
  return games.map(({ deal, result }) => `${deal} ${result}`);
}

/** The streak and the wins that wait, as /record has them. */
export async function streakOf(page) {
  const text = await (await page.request.get('/record')).text();
  return /data-streak="(\d+)" data-waiting="(\d+)"/.exec(text).slice(1).map(Number);
}

export const storedKeys = (page, prefix) =>
  page.evaluate((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)), prefix);

/** Waits until the server has all that was played. The page may load again meanwhile. */
export const delivered = (page) =>
  expect.poll(() => storedKeys(page, 'outbox:').catch(() => 'loading')).toEqual([]);

/** One move in any deal. It does not wait for the server. */
export async function moveOnce(page, move = '1a') {
  const before = page.url();
  await typeMoves(page, move);
  await expect(page).not.toHaveURL(before);
}

export const giveUp = (page) =>
  underMore(page, async () => {
    await page.locator('#do-give-up').click();
    await page.locator('#give-up [value=give-up]').click();
  });

/** On /record, for a player who has games. */
export const unfoldYourData = (page) => page.locator('#your-data > summary').click();

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
