import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/browser/axe.ts';
import { openBoard } from '../support/browser/board.ts';
import { giveUp, moveOnce, postMoves, results } from '../support/browser/record.ts';
import { follow, press } from '../support/browser/script.ts';
import { win, winClean } from '../support/browser/win.ts';

test.use({ reducedMotion: 'reduce' });

const rows = (page) => page.locator('#results tbody tr');

/** Wins deal 617 and makes a challenge of it. */
async function challenge(page) {
  await openBoard(page, '/play?deal=617');
  await winClean(page);
  const moves = new URL(page.url()).searchParams.get('moves');
  await press(page.locator('#win'), 'Challenge a friend');
  await expect(page).toHaveURL(/\/challenge\/[\w-]+$/);
  return { address: page.url(), moves };
}

async function friendAt(browser, address) {
  const context = await browser.newContext({ javaScriptEnabled: false, reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

async function join(page, name) {
  await page.locator('#name').fill(name);
  await press(page, 'Take the challenge');
}

test('two browsers play a challenge through, one without JavaScript', async ({ page, browser }) => {
  const { address, moves } = await challenge(page);
  await expect(page.locator('h1')).toHaveText(/^Beat my \d+ moves on deal 617$/);
  const title = await page.locator('h1').textContent();
  await expect(page.locator('#challenge-link')).toHaveValue(`${title}\n${address}`);
  await page.locator('#name').fill('<b>"נועה"</b>');
  await press(page, 'Save name');
  await expect(page.getByRole('status')).toHaveText('Your name is saved.');

  const friend = await friendAt(browser, address);
  const expectNoMoves = async () => {
    const entry = await page.locator('#results .own bdi[id]').getAttribute('id');
    for (const path of ['', `/watch?entry=${entry.replace('entry-', '')}`]) {
      const response = await friend.request.get(address + path);
      expect(response.status()).toBe(path ? 403 : 200);
      const reply = await response.text();
      expect(reply).not.toContain(moves.slice(0, 12));
      expect(reply).not.toContain('moves=');
    }
  };
  await expect(friend.locator('[property="og:title"]')).toHaveAttribute('content', title);
  await expect(friend.locator('[name=robots]')).toHaveAttribute('content', 'noindex');
  await expect(rows(friend).locator('bdi').first()).toHaveText('<b>"נועה"</b>');
  await expectNoMoves();

  await join(friend, 'x'.repeat(200));
  await expect(friend.getByRole('alert')).toContainText('A name can have at most');
  await expect(friend.locator('#name')).toHaveValue('x'.repeat(200));
  await join(friend, 'Zoë');
  await expect(friend).toHaveURL(/\/play\?deal=617$/);
  await expect(friend.locator('h1 #occasion')).toHaveText(`Challenge: beat ${/\d+/.exec(title)[0]}`);
  await expectNoMoves();
  await page.reload();
  await expect(rows(page).last()).toContainText(/Zoë\s*Still playing/);

  await win(friend);
  await follow(friend, 'See the challenge');
  await expect(friend.locator('#results [data-state=won]')).toHaveCount(2);
  await expect(friend.getByRole('link', { name: 'Watch', exact: true })).toHaveCount(2);
  await expect(friend.locator('#manage')).toHaveCount(0);

  await page.reload();
  await expectAccessible(page);
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await press(page, 'Watch two side by side');
  await expect(page).toHaveURL(/\/watch\?entry=[\w-]+&entry=[\w-]+$/);
  expect((await friend.goto(page.url())).status()).toBe(200);
  await friend.goto(address);
  await expect(friend.locator('#own')).toContainText('Your result is final');
});

test('a friend gives up, and the maker removes the entry and then the challenge', async ({
  page,
  browser,
}) => {
  const { address } = await challenge(page);
  const friend = await friendAt(browser, address);
  await postMoves(friend, 2, '1a');
  await join(friend, '');
  await moveOnce(friend);
  await giveUp(friend);
  await expect(friend.locator('[data-record=given-up]')).toBeVisible();
  expect(await results(friend)).toEqual(['2 playing', '617 lost']);
  // That ended one try, so the others' wins stay hidden.
  await friend.goto(address);
  await expect(rows(friend).last()).toContainText('Given up');
  await expect(friend.getByRole('link', { name: 'Watch', exact: true })).toHaveCount(0);
  await friend.locator('#playing summary').click();
  await press(friend, 'Yes, give up');
  await expect(rows(friend).last()).toContainText(/Player 2.*Given up/s);
  await expect(friend.getByRole('link', { name: 'Watch', exact: true })).toHaveCount(1);
  const post = { form: { do: 'remove' }, headers: { origin: new URL(address).origin } };
  expect((await friend.request.post(address, post)).status()).toBe(403);

  await page.reload();
  await page.locator('#manage summary').click();
  await page.getByRole('button', { name: /Remove .Player 2/ }).click();
  await expect(rows(page)).toHaveCount(1);
  await page.locator('#manage summary').click();
  await press(page, 'Remove the whole challenge');
  await expect(page.locator('h1')).toHaveText('Challenge removed');
  expect((await friend.goto(address)).status()).toBe(404);
  await expect(friend.locator('h1')).toHaveText('No such challenge');
});

test('the share sheet gets the score and the link', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (shared) => void (window.shared = shared)));
  const { address } = await challenge(page);
  await press(page, 'Share');
  const text = await page.locator('h1').textContent();
  expect(await page.evaluate(() => window.shared)).toEqual({ text, url: address });
});

test('a win that came in a link makes no challenge', async ({ page, request, baseURL }) => {
  await openBoard(page, '/play?deal=617');
  await win(page);
  const reply = await request.post(`/challenge${new URL(page.url()).search}`, {
    form: {},
    headers: { origin: baseURL },
  });
  expect(reply.status()).toBe(422);
  expect(await reply.text()).toContain('that you won yourself');
});
