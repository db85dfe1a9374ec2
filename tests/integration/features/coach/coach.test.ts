// The coach on the built site: its markup, its statuses and its cookie.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { positionOf, stateOf } from '../../../../src/engine/game.ts';
import { positionKey } from '../../../../src/engine/position.ts';
import { RATIONS } from '../../../../src/platform/rations.ts';
import { form } from '../../../support/http.ts';
import { Visitor } from '../../../support/visitor.ts';
import { startSite } from '../../../support/site.ts';
import { linkAt, LOST, WON } from '../../../support/games.ts';

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const ask = (player, path, question) => player.send(path, form({ do: question }));
const attribute = ({ text }, name) => new RegExp(`data-${name}="([^"]*)"`).exec(text)?.[1];

/** Makes hinted moves until the game is won or `most` are made, and fails if a position comes round again. */
async function followHints(player, path, seen = new Set(), most = 200) {
  for (let made = 0; made < most && stateOf(linkAt(path).game) !== 'won'; made++) {
    const key = positionKey(positionOf(linkAt(path).game));
    expect(seen.has(key), path).toBe(false);
    seen.add(key);
    const [card, to] = attribute(await ask(player, path, 'hint'), 'hint').split('-');
    path = (await player.send(path, form({ card, to }))).headers.location;
  }
  return path;
}

test('another server goes on along the same line without a search', async () => {
  const other = await startSite({ SOLVER_RATE_LIMIT: '1' });
  onTestFinished(async () => void (await other.stop()));
  const player = new Visitor(site.url);
  const seen = new Set();
  const halfway = await followHints(player, '/play?deal=7654321', seen, 15);
  player.origin = other.url;
  await ask(new Visitor(other.url), '/play?deal=40001', 'check');
  expect(stateOf(linkAt(await followHints(player, halfway, seen)).game)).toBe('won');
});

test('a released hint cookie is followed, and a forged one is not', async () => {
  const cookie =
    '1..freecell4_1pxHMLVX2FwzQlfg3ijhnPdG4oTtumvW5RBrOeU6asDAEJ7YyCNqc8SKIbZk_Wacbq4NcChGhd2J3EdAhDhEhv7k7g4X8Z2V8b4IhLdMhHhKhS5x8p6s8U6P6n8h8e3LhOhc8a8m1f6r4Bhl4Q1zbwdFhJhNhPhQhRhShUhu2tcThVhWhXhZhahbhfhy5Yhchdhehghhhjhihkhlhmhnhohphqhrhshthuhvhwhxhyhzh';
  const player = new Visitor(site.url);
  player.cookies.set('hint', cookie);
  expect(attribute(await ask(player, '/play?deal=1', 'hint'), 'hint')).toBe('6H-a');
  player.cookies.set('hint', cookie.slice(0, -20));
  expect(stateOf(linkAt(await followHints(player, '/play?deal=1')).game)).toBe('won');
});

test.each([
  [`/play?${LOST.bakers.query}`, 'unwinnable', String(LOST.bakers.move)],
  ['/play?deal=11982', 'unwinnable', '0'],
  ['/play?deal=-1', 'unwinnable', '0'],
  ['/play?deal=1', 'winnable', undefined],
  [`/play?${WON.freecell}`, 'winnable', undefined],
])('the review of %s is in its markup', async (path, verdict, losingMove) => {
  const reply = await ask(new Visitor(site.url), path, 'review');
  expect([reply.status, attribute(reply, 'verdict'), attribute(reply, 'losing-move')]).toEqual([
    200,
    verdict,
    losingMove,
  ]);
});

test('past the rate limit it is a 429 with the board intact, and no GET uses the solver', async () => {
  const limited = await startSite({ SOLVER_RATE_LIMIT: '1' });
  onTestFinished(async () => void (await limited.stop()));
  const player = new Visitor(limited.url);
  for (const path of [
    '/play?deal=40001&do=hint',
    '/watch?deal=40001',
    '/deals/40001',
    '/solve?board=40001&do=solve',
  ])
    expect(attribute(await player.send(path), 'verdict'), path).toBeUndefined();

  expect((await ask(player, '/play?deal=40001', 'hint')).status).toBe(200);
  const { status, headers, text } = await ask(player, '/play?deal=40002', 'hint');
  expect([status, text.match(/data-card=/g).length]).toEqual([429, 52]);
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  expect((await player.send('/play?deal=40002', form({ type: '1a' }))).status).toBe(303);
});

test('questions that were abandoned hold no place in the queue', async () => {
  const review = (signal) =>
    fetch(`${site.url}/play?deal=40462&cells=1`, {
      method: 'POST',
      body: new URLSearchParams('do=review'),
      signal,
    });
  const leaving = new AbortController();
  const asked = Array.from({ length: RATIONS.searchesAtOnce.usual + 1 }, () => review(leaving.signal));
  expect((await Promise.race(asked)).status).toBe(429);
  leaving.abort();
  await Promise.allSettled(asked);
  const hint = async (_, index) =>
    (await ask(new Visitor(site.url), `/play?deal=${50_001 + index}`, 'hint')).status;
  await expect
    .poll(() => Promise.all(Array.from({ length: 16 }, hint)), { timeout: 30_000 })
    .not.toContain(429);
});
