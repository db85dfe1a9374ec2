import { expect } from '@playwright/test';

export const openMore = (page) => page.locator('#more').click();

export const openDealChooser = (page) => page.locator('#do-choose').click();

/** Which entry of the tab's history is shown. */
export const historyPlace = (page) => page.evaluate(() => navigation.currentEntry.index);

/** Does something that closes the sheet, and waits until the script has left the sheet's entry in the history. */
export async function underMore(page, act) {
  const place = await historyPlace(page);
  const isLive = (await page.locator('#move[data-live]').count()) > 0;
  await openMore(page);
  await act();
  await expect(page.locator('#options')).toBeHidden();
  if (isLive) await expect.poll(() => historyPlace(page)).toBe(place);
}
