// What must be the same wherever there is a board. A new page with one gets a line in a table here.
import { expect, test } from '@playwright/test';
import { cardName } from '../../../src/engine/cards.ts';
import { goTo } from '../../../src/engine/game.ts';
import { PUZZLES } from '../../../src/features/practice/puzzles/catalogue.ts';
import { examine } from '../../../src/features/practice/puzzles/examine.ts';
import { puzzlePath, startOf } from '../../../src/features/practice/puzzles/puzzle.ts';
import {
  card,
  dragTo,
  layoutOf,
  litCards,
  middleOf,
  openBoard,
  pile,
  shownLayout,
} from '../../support/browser/board.ts';
import { press } from '../../support/browser/script.ts';
import { DEAL_1_SOLUTION, linkAt, WON } from '../../support/games.ts';

test.use({ reducedMotion: 'reduce', hasTouch: true });

const [puzzle] = PUZZLES;
const answer = examine(puzzle, startOf(puzzle)).rightMove(startOf(puzzle));

/** Each with a legal move. */
const BOARDS = {
  play: ['/play?deal=1', '6H', 'a'],
  analysis: ['/analysis?deal=1', '6H', 'a'],
  'a puzzle': [puzzlePath(puzzle), cardName(answer.card), answer.to],
  'a lesson': ['/learn', '6H', '1'],
  'an example': ['/learn/example?task=digging-board', '5C', 'b'],
};

const GESTURES = {
  drag: async (page, name, _, to) => dragTo(page, name, await middleOf(pile(page, to))),
  clicks: (page, name, _, to) =>
    card(page, name)
      .click()
      .then(() => pile(page, to).click()),
  taps: (page, name, _, to) =>
    card(page, name)
      .tap()
      .then(() => pile(page, to).tap()),
  keys: (page, _, from, to) => page.keyboard.type(from + to),
};

for (const [board, [path, name, to]] of Object.entries(BOARDS)) {
  test(`${board} takes a move by drag, click, tap and key, and takes it back`, async ({ page }) => {
    await openBoard(page, path);
    const start = await shownLayout(page);
    const from = Object.keys(start).find((each) => start[each].includes(name));
    for (const [gesture, make] of Object.entries(GESTURES)) {
      await make(page, name, from, to);
      await expect(pile(page, to).locator(`[data-card="${name}"]`), gesture).toHaveCount(1);
      await expect(page, gesture).toHaveURL(/[?&](moves|try)=(?!.*&at=0)/);
      await page.keyboard.press('u');
      await expect.poll(() => shownLayout(page), gesture).toEqual(start);
    }

    await page.keyboard.type(from);
    await expect(pile(page, to)).toHaveClass(/\blit\b/);
    await page.keyboard.press('Escape');
    await expect(page.locator('.lit, #table :checked')).toHaveCount(0);
    await page.locator('.columns .card:not([data-lifts])').first().dblclick();
    await expect(page.locator('#problem')).toContainText('is buried');
    expect(await shownLayout(page)).toEqual(start);
  });

  test(`${board} lights the next card for a foundation, and a rank, by touch and by key`, async ({
    page,
  }) => {
    await openBoard(page, path);
    const atHome = await pile(page, 'h').locator('[data-card$=S]').count();
    const slot = await middleOf(page.locator('[data-suit=S]'));
    await page.touchscreen.tap(slot.x, slot.y);
    expect(await litCards(page)).toEqual([`${'A23456789TJQK'[atHome]}S`]);
    await page.keyboard.press('h');
    expect(await litCards(page)).toHaveLength(4);

    await page.keyboard.type('sk');
    expect(await litCards(page)).toEqual(['KC', 'KD', 'KH', 'KS']);
    await expect(page.locator('#narration')).toContainText(/king of diamonds (Column|Cell) \w/);

    const start = await shownLayout(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const queens = ['QC', 'QD', 'QH', 'QS'];
    await touch('touchStart', await middleOf(card(page, 'QS')));
    await expect.poll(() => litCards(page)).toEqual(queens);
    await touch('touchEnd');
    expect([await litCards(page), await shownLayout(page)]).toEqual([queens, start]);
  });
}

async function ownChallengeGame(page) {
  await page.request.post('/play?deal=1', { form: { type: DEAL_1_SOLUTION } });
  await openBoard(page, `/play?${WON.freecell}`);
  await press(page, 'Challenge a friend');
  return page.locator('a[href*="/watch?entry="]').first().getAttribute('href');
}

/** Each gives the address of the same win, at its start. */
const STEPPERS = {
  watch: () => `/watch?${WON.freecell}&at=0`,
  analysis: () => `/analysis?${WON.freecell}&at=0`,
  compare: ownChallengeGame,
};

for (const [stepper, pathOf] of Object.entries(STEPPERS)) {
  test(`${stepper} steps by the arrows, Home and End, and Space plays and pauses`, async ({ page }) => {
    const { game } = linkAt(WON.freecell);
    const expectAt = async (cursor) => expect(await shownLayout(page)).toEqual(layoutOf(goTo(game, cursor)));
    const path = await pathOf(page);
    await page.clock.install();
    await openBoard(page, path);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.evaluate(() => (window.isSamePage = true));

    for (const [key, cursor] of [
      ['ArrowLeft', 0],
      ['End', Infinity],
      ['ArrowRight', Infinity],
      ['Home', 0],
      ['ArrowRight', 1],
      ['ArrowRight', 2],
      ['ArrowLeft', 1],
    ]) {
      await page.keyboard.press(key);
      await expectAt(cursor);
    }

    // A clicked button keeps the focus, and Space must not press it again.
    await press(page, 'Back');
    await page.keyboard.press('Space');
    await expect(page.locator('#go-toggle')).toHaveAccessibleName('Pause');
    await page.clock.runFor(1500);
    await page.keyboard.press('Space');
    await expect(page.locator('#go-toggle')).toHaveAccessibleName('Play');
    await page.clock.runFor(5000);
    await expectAt(2);
    expect(await page.evaluate(() => [window.isSamePage, scrollY])).toEqual([true, 0]);

    await page.reload();
    await expectAt(2);
  });
}
