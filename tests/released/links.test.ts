import { afterAll, beforeAll, expect, test } from 'vitest';
import { form } from '../support/http.ts';
import { Visitor } from '../support/visitor.ts';
import { cardsOf } from '../support/released-pages.ts';
import { readFixture, RELEASED_SETTINGS } from '../support/released.ts';
import { startSite } from '../support/site.ts';

const { cards, bursts } = readFixture('links.json');

let site;
beforeAll(async () => void (site = await startSite(RELEASED_SETTINGS)));
afterAll(() => site?.stop());

test.each(Object.keys(cards))('%s shows the same cards', async (path) => {
  expect(cardsOf(await new Visitor(site.url).read(path))).toEqual(cards[path]);
});

test.each([
  ['moves and controls', bursts.script],
  ['the button "Go back there"', bursts.goBack],
])('a burst from %s leads to the same game', async (_, { path, burst, next, cards }) => {
  const device = new Visitor(site.url);
  expect(await device.submit(path, { burst })).toBe(next);
  expect(cardsOf(await device.read(next))).toEqual(cards);
});

// A tab that was open during an upgrade drops a game that waits in it on 200, 400 or 422.
test('a post in a shape that is no longer read gets none of those', async () => {
  const { path, burst } = bursts.script;
  expect(
    (await new Visitor(site.url).send(path.replace('/play', '/fragments/board'), form({ burst }))).status,
  ).toBe(410);
});
