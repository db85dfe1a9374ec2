// Writes the fixtures of the second release from a built checkout of it. The README says how to run it.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { chromium } from 'playwright';
import { parseCard } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { writeNotation } from '../../../src/formats/notation.ts';
import { settingsFor } from '../../support/databases.ts';
import { attribute, recordOf } from '../../support/released-pages.ts';
import { freecell, openReleased, readFixture, SECOND } from '../../support/released.ts';
import { Visitor } from '../../support/visitor.ts';
import { keepDatabase, lock, writeJson } from './keep.ts';

assert(process.argv[2] && process.env.TEST_POSTGRES_URL, 'Name the checkout, and set TEST_POSTGRES_URL.');
const checkout = resolve(process.argv[2]);
const PLAYED_AT = '2026-06-10T19:00:00Z';

/** A win in standard notation, as a list. */
async function solution(deal) {
  const { moves } = JSON.parse(await freecell(['solve', String(deal), '--json'], checkout));
  const line = moves.map((move) => ({ card: parseCard(move.slice(0, 2)), to: move.slice(3) }));
  return writeNotation(FREECELL, dealPosition(Number(deal), FREECELL), line);
}

async function type(device, deal, count = Infinity) {
  const moves = await solution(deal);
  const link = await device.submit(`/play?deal=${deal}`, { type: moves.slice(0, count).join(' ') });
  return { link, rest: moves.slice(count).join(' ') };
}

/** One win online, and then with the connection cut a second win and the start of a third game. */
async function playInBrowser(site) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  const context = await browser.newContext({ serviceWorkers: 'block', baseURL: site.url });
  await context.clock.setSystemTime(new Date(Date.parse(PLAYED_AT) + 600_000));
  const page = await context.newPage();
  for (const [deal, count] of [
    [31, Infinity],
    [32, Infinity],
    [33, 4],
  ]) {
    await page.goto(`/play?deal=${deal}`);
    await page.locator('#move[data-live]').waitFor();
    await page.locator('#type').fill((await solution(deal)).slice(0, count).join(' '));
    await page.locator('#type').press('Enter');
    await page.locator(deal === 31 ? '#win-streak' : '#move[data-cut-off]').waitFor();
    await context.route('**/fragments/board', (route) => route.abort());
  }
  const link = page.url().replace(site.url, '');
  const { cookies, origins } = await context.storageState();
  await browser.close();
  const byName = (list) => Object.fromEntries(list.map(({ name, value }) => [name, value]));
  return { cookies: byName(cookies), storage: byName(origins[0].localStorage), link };
}

async function play(kind) {
  const site = await openReleased(kind, { checkout, now: PLAYED_AT });
  const { DATABASE_URL } = settingsFor(site.database);
  const [veteran, friend, stranded] = Array.from({ length: 3 }, () => new Visitor(site.url));
  const desk = new Visitor(site.url, { cookies: readFixture(`${kind}/released.json`).cookies.desk });
  await type(desk, 20);

  const givenUp = await type(veteran, 21, 4);
  await type(veteran, 22);
  await veteran.submit(givenUp.link, { type: givenUp.rest });
  await type(veteran, 23, 4);
  const challenge = await veteran.submit((await type(veteran, 24)).link.replace('/play', '/challenge'), {});
  // The daily deal had a place of its own, so this game is still in hand after that win.
  const inHand = await type(veteran, 25, 4);
  await type(
    veteran,
    new URL((await veteran.send('/daily')).headers.location, site.url).searchParams.get('deal'),
  );
  await veteran.submit('/record/load', {
    file: JSON.stringify({ games: [], puzzles: [{ puzzle: 'trap-617', solved: '2026-06-09T10:00:00Z' }] }),
  });
  await friend.submit(challenge, { do: 'join', name: 'Friend' });
  await type(friend, 24);

  const browser = await playInBrowser(site);
  await type(stranded, 26);
  const unlock = await lock(DATABASE_URL);
  await type(stranded, 27);
  const waiting = await type(stranded, 28, 4);
  assert.match(stranded.cookies.get('attempts'), /^2\..*_new_0_.*_new_1_/);
  // The site goes first, or a save that still waits would get through.
  await site.stopServing();
  await unlock();
  keepDatabase(kind, DATABASE_URL, SECOND.release + kind);
  await site.stop();

  const devices = Object.entries({ desk, veteran, friend, stranded });
  const cookies = Object.fromEntries(
    devices.map(([name, device]) => [name, Object.fromEntries(device.cookies)]),
  );
  return { cookies, challenge, inHand, waiting, browser };
}

for (const kind of ['sqlite', 'postgres']) {
  const held = await play(kind);
  // Reading a record saves what waits in the cookie, so the answers come from a copy.
  const site = await openReleased(kind, { ...SECOND, checkout });
  const [records, exports] = [{}, {}];
  for (const [name, cookies] of Object.entries(held.cookies)) {
    const device = new Visitor(site.url, { cookies });
    records[name] = await recordOf(device);
    if (name === 'veteran') exports[name] = await device.read('/record/export.json');
  }
  assert.equal(attribute(await new Visitor(site.url).read(held.challenge), 'data-state'), 'won');
  await site.stop();
  writeJson(`${SECOND.release}${kind}/released.json`, { ...held, records, exports });
}
