import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startSite } from '../support/site.ts';
import { movesOf } from '../support/browser/board.ts';
import { WON } from '../support/games.ts';
import { firefox, webkit } from './drivers.ts';

const MOVES = movesOf(WON.freecell);

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site?.stop());

describe.each(Object.entries({ firefox, webkit }))('%s', (_, start) => {
  let browser;
  beforeAll(async () => void (browser = await start()));
  afterAll(() => browser?.close());

  const until = (expression) => expect.poll(() => browser.read(expression), { message: expression });
  const shows = (selector) => until(`Boolean(document.querySelector('${selector}'))`).toBe(true);
  const cardIn = (name, pile) => `[data-pile="${pile}"] [data-card="${name}"]`;

  /** The middle of the part that shows, with every card landed. */
  async function placeOf(selector) {
    return browser.read(`(document.getAnimations().forEach((each) => each.finish()), ({ x, y, width, height }) =>
      ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) })
    )(document.querySelector('${selector}').getBoundingClientRect())`);
  }

  const click = async (selector) => browser.press(await placeOf(selector));

  async function clicking({ name, to }) {
    await click(`[data-card="${name}"]`);
    await shows(`[data-card="${name}"] :checked`);
    await click(`[data-pile="${to}"]`);
  }

  async function dragging({ name, to }) {
    const [from, end] = [await placeOf(`[data-card="${name}"]`), await placeOf(`[data-pile="${to}"]`)];
    await browser.press(from, { x: from.x + 12, y: from.y + 12 }, end);
  }

  async function play(move, gesture) {
    await gesture(move);
    await until(`Boolean(document.querySelector('${cardIn(move.name, move.from)}'))`).toBe(false);
  }

  async function openDeal() {
    await browser.open(new URL('/play?deal=1', site.url).href);
    await shows('#move[data-live]');
  }

  test('follows the theme setting', async () => {
    await openDeal();
    const paperIn = (theme) =>
      browser.read(`(document.documentElement.dataset.theme = '${theme}',
        getComputedStyle(document.body).backgroundColor)`);
    expect(await paperIn('dark')).toBe('rgb(19, 24, 22)');
    expect(await paperIn('light')).toBe('rgb(250, 247, 239)');
  });

  test('keeps a move through a reload, undoes it, and shows a hint', async () => {
    const [move] = MOVES;
    await openDeal();
    await play(move, clicking);
    await until('location.search').toContain('moves=');
    await browser.reload();
    await shows('#move[data-live]');
    await shows(cardIn(move.name, move.to));
    await click('#do-undo');
    await shows(cardIn(move.name, move.from));
    await click('#do-hint');
    await shows('.card[data-mark]');
  });

  test.each(Object.entries({ clicking, dragging }))('wins deal 1 by %s', async (_, gesture) => {
    await openDeal();
    for (const move of MOVES) await play(move, gesture);
    await until('location.search').toBe(`?${WON.freecell}`);
  });
});
