// Random gestures in two tabs, over a connection that delays, loses and repeats requests.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { cardName } from '../../../src/engine/cards.ts';
import { shuffleDraws } from '../../../src/engine/deals.ts';
import { positionOf } from '../../../src/engine/game.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { liftableCards, pileOf, pilesOf } from '../../../src/engine/position.ts';
import { applyGesture } from '../../../src/features/board/intents.ts';
import { playPath, sharedPosition } from '../../../src/formats/game-link.ts';
import { linkAt } from '../../support/games.ts';
import {
  card,
  dragTo,
  middleOf,
  openBoard,
  pile,
  recordedGames,
  setPreferences,
} from '../../support/browser/board.ts';

test.use({ reducedMotion: 'reduce' });

const GESTURES = 70;

/** All that the script keeps up to date, as the page has it now. */
const drawn = (page, html) =>
  page.evaluate((html) => {
    const root = html ? new DOMParser().parseFromString(html, 'text/html') : document;
    const attributes = (element) =>
      [...element.attributes]
        .map(({ name, value }) => `${name}=${value}`)
        .filter((pair) => !/^(class|style)=/.test(pair))
        .sort();
    return {
      table: [...root.querySelectorAll('#table :is(div, input, button), #controls button')].map((each) =>
        attributes(each).join(' '),
      ),
      state: root.querySelector('#board').dataset.state,
      actions: [...root.querySelectorAll('#board form')].map((form) => form.getAttribute('action')),
      texts: [...root.querySelectorAll('#move-count, .carry b, #why-blocked, #impasse')].map(
        ({ textContent }) => textContent.trim(),
      ),
    };
  }, html);

async function makeGesture(page, game, draw) {
  const pick = (choices) => choices[draw() % choices.length];
  const position = positionOf(game);
  const kind = pick([
    'click',
    'click',
    'drag',
    'drag',
    'keys',
    'best',
    'any',
    'undo',
    'undo',
    'redo',
    ...(draw() % 3 ? [] : ['restart']),
  ]);
  if (['undo', 'redo', 'restart'].includes(kind)) {
    await page.locator(`#do-${kind}`).click({ force: true });
    return { kind };
  }
  const anyCard = pick(liftableCards(game.rules, position));
  const { card: moved, to } = (kind !== 'any' && pick(legalMoves(game.rules, position))) || {
    card: anyCard,
    to: pick(pilesOf(position).filter((name) => name !== pileOf(position, anyCard))),
  };
  const [name, from] = [cardName(moved), pileOf(position, moved)];
  await page.keyboard.press('Escape');
  if (kind === 'keys') {
    await page.keyboard.type(from + to);
    return { kind: 'pile-move', from, to };
  }
  if (kind === 'best') await card(page, name).dblclick();
  else if (kind === 'drag') await dragTo(page, name, await middleOf(pile(page, to)));
  else {
    await card(page, name).click();
    const { x, y } = await middleOf(pile(page, to));
    await page.mouse.click(x, y);
  }
  return { kind: 'move', card: moved, to: kind === 'best' ? 'best' : to };
}

for (const [seed, autoplay, openings] of [
  [1, 'safe', ['deal=1', 'deal=617&game=eight-off']],
  [2, 'full', ['deal=2&game=bakers&cells=6', 'deal=164&cells=5']],
]) {
  test(`with seed ${seed}, each tab shows the engine’s game after every gesture, and the server has it at the end`, async ({
    context,
    request,
  }) => {
    const [draw, chance] = [shuffleDraws(seed), shuffleDraws(-seed >>> 1)];
    let isStormy = true;
    await context.route('**/fragments/board*', async (route) => {
      const saveResult = isStormy ? chance() % 8 : -1;
      await sleep(saveResult < 0 ? 0 : chance() % 150);
      // The tab may have been reloaded meanwhile.
      if (saveResult === 0) return route.abort().catch(() => {});
      if (saveResult === 1)
        return route
          .fetch()
          .then(() => route.abort())
          .catch(() => {});
      return (saveResult === 2 ? route.fulfill({ status: 503 }) : route.continue()).catch(() => {});
    });

    const tabs = [];
    for (const query of openings) {
      const page = await context.newPage();
      await setPreferences(page, `autoplay-${autoplay}`);
      await openBoard(page, `/play?${query}`);
      tabs.push({ page, ...linkAt(query) });
    }
    for (let count = 0; count < GESTURES; count++) {
      const tab = tabs[draw() % 2];
      if (draw() % 12 === 0) await openBoard(tab.page, tab.page.url());
      const result = applyGesture(tab.game, await makeGesture(tab.page, tab.game, draw), autoplay);
      if (result.ok) tab.game = result.value;
      const served = await (await request.get(playPath(tab))).text();
      expect(await drawn(tab.page), `after gesture ${count}`).toEqual(await drawn(tab.page, served));
      expect(await tab.page.evaluate(() => location.pathname + location.search)).toBe(playPath(tab));
    }

    isStormy = false;
    const expected = tabs.map((tab) => playPath(sharedPosition(tab)));
    await expect
      .poll(async () => (await recordedGames(tabs[0].page)).map((game) => game.split(' ')[1]).sort())
      .toEqual(expected.sort());
  });
}
