import { expect } from '@playwright/test';
import { cardName } from '../../../src/engine/cards.ts';
import { positionOf } from '../../../src/engine/game.ts';
import { HOME } from '../../../src/engine/piles.ts';
import { cardsIn, pilesOf } from '../../../src/engine/position.ts';
import { linkAt } from '../games.ts';

export const card = (page, name) => page.locator(`[data-card="${name}"]`);
export const pile = (page, name) => page.locator(`[data-pile="${name}"]`);

/** Opens a board and waits until its script has taken over. */
export async function openBoard(page, path) {
  await page.goto(path);
  await page.locator('.stage[data-live]').first().waitFor();
}

/** Waits until every move is answered and every card has landed. */
export async function settled(page) {
  await expect(page.locator('#move:is([data-busy], [data-asking])')).toHaveCount(0);
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
}

/** Moves a card with two clicks. It works with JavaScript on or off. */
export async function clickMove(page, name, to) {
  await card(page, name).click();
  await pile(page, to).click();
  await expect(card(page, name).locator(':checked')).toHaveCount(0);
  await expect(page.locator('#move')).not.toHaveAttribute('data-busy');
}

/** The cards in each column and cell, as the page shows them. */
export const shownLayout = (page) =>
  page
    .locator('[data-pile]:not([data-pile="h"])')
    .evaluateAll((piles) =>
      Object.fromEntries(
        piles.map((each) => [
          each.dataset.pile,
          [...each.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card).join(' '),
        ]),
      ),
    );

/** The cards that are lit as found, in alphabetical order. */
export const litCards = (page) =>
  page.locator('.found').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card).sort());

/** What `shownLayout` gives, as the engine has it. */
export function layoutOf(game) {
  const position = positionOf(game);
  const piles = pilesOf(position).filter((name) => name !== HOME);
  return Object.fromEntries(piles.map((name) => [name, cardsIn(position, name).map(cardName).join(' ')]));
}

/** The player's moves in a game link, each as the names of a card and a pile. */
export const movesOf = (query) =>
  linkAt(query).game.turns.map(({ move }) => ({ name: cardName(move.card), from: move.from, to: move.to }));

/** The query of a game link, without its moves. */
export const openingQuery = (query) => query.replace(/&moves=.*/, '');

/** Waits until both the address and the table show the game of this query. */
export async function expectGame(page, query) {
  await expect(page).toHaveURL((url) => url.search === `?${query}`);
  await expect.poll(() => shownLayout(page)).toEqual(layoutOf(linkAt(query).game));
}

export const setPreferences = (page, settings) =>
  page.context().addCookies([{ name: 'settings', value: settings, domain: '127.0.0.1', path: '/' }]);

/** The middle of the part of a card or a pile that shows. */
export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragTo(page, name, { x, y }, { drop = true } = {}) {
  const start = await middleOf(card(page, name));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  if (drop) await page.mouse.up();
}

/** The games in this browser's record, each as its result and its link. */
export async function recordedGames(page) {
  const { games } = await (await page.request.get('/record/export.json')).json();
  return games.map(({ result, link }) => `${result} ${link.replace(/^.*?(?=\/play)/, '')}`);
}
