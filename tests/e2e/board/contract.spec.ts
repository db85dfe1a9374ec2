// What scripts and old links rely on: the addresses, the form's fields, the statuses and the markup.
import { expect, test } from '@playwright/test';
import { boardPath, DEAL_1_SOLUTION, NEARLY_STUCK, WON } from '../../support/games.ts';

const post = (request, path, form, headers = {}) => request.post(path, { form, headers, maxRedirects: 0 });
const values = (html, name) =>
  [...html.matchAll(new RegExp(` ${name}="([^"]*)"`, 'g'))].map(([, value]) => value);
const alertOf = (html) => /role="alert"[^>]*>([^<]*)/.exec(html)[1].trim();
const LONGEST = `/play?deal=1&moves=${'WaWb'.repeat(1000)}`;

for (const [path, form, next] of [
  ['/play?deal=1', { card: '6H', to: 'a' }, '/play?deal=1&moves=Wa'],
  ['/play?deal=1', { card: '6H', to: 'best' }, '/play?deal=1&moves=Wa'],
  ['/play?deal=1&moves=Wa', { card: '6H', to: 'b' }, '/play?deal=1&moves=WaWb'],
  ['/he/play?deal=1&cells=2', { type: '4a 7b' }, '/he/play?deal=1&cells=2&moves=Wacb'],
  ['/play?deal=1', { type: DEAL_1_SOLUTION }, `/play?${WON.freecell}`],
  ['/nl/play?deal=1&moves=Wacb', { do: 'undo' }, '/nl/play?deal=1&moves=Wacb&at=1'],
  ['/play?deal=1&moves=Wacb&at=1', { do: 'redo' }, '/play?deal=1&moves=Wacb'],
  ['/play?deal=1&moves=Wacb', { do: 'restart' }, '/play?deal=1&moves=Wacb&at=0&undo=2'],
  ['/play?deal=1&moves=Wacb&at=0&undo=2', { do: 'undo' }, '/play?deal=1&moves=Wacb'],
  ['/play?deal=1&moves=Wacbq4Nc', { do: 'home' }, '/play?deal=1&moves=Wacbq4NcChGz'],
  ['/play?deal=1&moves=Wacb&at=0', { do: 'undo' }, '/play?deal=1&moves=Wacb&at=0'],
]) {
  test(`${new URLSearchParams(form).toString().slice(0, 30)} on ${path} answers 303`, async ({ request }) => {
    const reply = await post(request, path, form);
    expect([reply.status(), reply.headers().location]).toEqual([303, next]);
  });
}

test('a new game, and /play with no deal, keep the rules', async ({ request }) => {
  const pressed = await post(request, '/play?deal=1&game=bakers&cells=6&moves=Wa', { do: 'new' });
  expect(pressed.headers().location).toMatch(/^\/play\?deal=\d+&game=bakers&cells=6$/);
  const opened = await request.get('/nl/play?game=eight-off', { maxRedirects: 0 });
  expect(opened.headers().location).toMatch(/^\/nl\/play\?deal=\d+&game=eight-off$/);
});

for (const [form, reason] of [
  [{ card: '8C', to: 'a' }, 'Cell a already holds the six of hearts.'],
  [{ card: '6H', to: 'a' }, 'The six of hearts is already there.'],
  [{ card: 'JD', to: 'b' }, 'The jack of diamonds is buried'],
  [{ card: '<b>', to: 'b' }, '“&lt;b&gt;” is not a card.'],
  [{ type: '7b 12' }, 'Move 2, “12”, is wrong. The six of spades does not fit on the nine of clubs.'],
  [{ do: 'home' }, 'No card'],
  [{}, 'No move was sent.'],
]) {
  test(`${JSON.stringify(form)} answers 422 with the unchanged board`, async ({ request }) => {
    const before = await (await request.get('/play?deal=1&moves=Wa')).text();
    const reply = await post(request, '/play?deal=1&moves=Wa', { unknown: 'field', ...form });
    const html = await reply.text();
    expect(reply.status()).toBe(422);
    expect(alertOf(html)).toContain(reason);
    expect(values(html, 'data-card')).toEqual(values(before, 'data-card'));
  });
}

test('the markup names the state, each pile and each card', async ({ request }) => {
  const stuck = `${boardPath(NEARLY_STUCK)}&moves=zd`;
  for (const [path, state] of [
    ['/play?deal=1', 'playing'],
    [stuck, 'stuck'],
    [`/play?${WON.freecell}`, 'won'],
  ]) {
    const html = await (await request.get(path)).text();
    expect(values(html, 'data-state')).toEqual([state]);
    expect(values(html, 'data-pile').sort().join('')).toBe('12345678abcdh');
    expect(new Set(values(html, 'data-card')).size).toBe(52);
  }
  const eightOff = await (await request.get('/play?deal=1&game=eight-off')).text();
  expect(values(eightOff, 'data-pile').sort().join('')).toBe('12345678abcdefghk');
});

test('the fragment route takes a game, and answers with only what the script cannot know', async ({
  request,
}) => {
  const [route] = values(await (await request.get('/play?deal=1')).text(), 'hx-post');
  const reply = await post(request, route, { link: 'deal=1&moves=Wa' });
  const html = await reply.text();
  expect([reply.status(), values(html, 'id')]).toEqual([200, expect.arrayContaining(['remarks'])]);
  expect(html).not.toMatch(/<html|data-card/);
  expect((await post(request, route, { link: 'deal=1&moves=Waca' })).status()).toBe(422);
  expect((await post(request, route, { card: '6H', to: 'a' })).status()).toBe(410);
});

test('a bad deal, game or cell count is a 400 that says what is allowed', async ({ request }) => {
  for (const [query, allowed] of [
    ['deal=0', '1 to 8,589,934,591'],
    ['deal=abc', '1 to 8,589,934,591'],
    [`deal=${2 ** 33}`, '1 to 8,589,934,591'],
    ['deal=1&game=spider', 'freecell, bakers and eight-off'],
    ['deal=1&cells=9', '0 to 8 cells'],
    ['deal=1&game=eight-off&cells=4', 'with 8 cells'],
    ['board=12', 'damaged or cut off'],
  ]) {
    const reply = await request.get(`/play?${query}`);
    const html = await reply.text();
    expect(reply.status(), query).toBe(400);
    expect(alertOf(html)).toContain(allowed);
    expect(html).toContain('name="deal"');
  }
});

test('a damaged link shows the game as far as it is valid, and plays on from there', async ({ request }) => {
  const reply = await request.get('/play?deal=1&moves=Wacbq');
  expect(reply.status()).toBe(200);
  expect(alertOf(await reply.text())).toContain('as far as it is valid: 2 moves');
  const next = await post(request, '/play?deal=1&moves=Wacbq', { card: 'JH', to: '4' });
  expect(next.headers().location).toBe('/play?deal=1&moves=Wacbq4');
});

test('the limits say what to do', async ({ request }) => {
  const full = await post(request, LONGEST, { card: '6H', to: 'c' });
  expect([full.status(), alertOf(await full.text())]).toEqual([422, expect.stringContaining('2,000')]);
  expect((await post(request, LONGEST, { do: 'undo' })).status()).toBe(303);

  const overlong = await request.get(`${LONGEST}Wa`);
  expect([overlong.status(), alertOf(await overlong.text())]).toEqual([
    400,
    expect.stringContaining('2,000'),
  ]);

  const large = await post(request, '/play?deal=1', { type: '4a'.repeat(9000) });
  expect([large.status(), await large.text()]).toEqual([413, expect.stringContaining('16 kB')]);
});

test('odd requests get no 5xx', async ({ request }) => {
  const replies = [
    await request.get('/play?deal=%ff%00&moves=%'),
    await request.get('/play?deal=1&deal=2&moves=%F0%9F%82%A1&at=99999999999999999999'),
    await request.get('/%ff/play?deal=1'),
    await request.get('/fragments/board?deal=x'),
    await request.post('/play?deal=1'),
    await request.post('/play?deal=1', { data: { card: '6H' } }),
    await request.post('/play?deal=1', { data: 'x', headers: { 'content-type': 'multipart/form-data' } }),
    await request.post('/settings', { data: 'x' }),
    await request.put('/play?deal=1'),
    await request.get('/play?deal=1', { headers: { cookie: 'settings=%; settings' } }),
    await request.get('/settings?back=//', { headers: { referer: 'http://[' } }),
  ];
  expect(replies.filter((reply) => reply.status() >= 500).map((reply) => reply.url())).toEqual([]);
});

test('no preference changes what a link shows', async ({ request }) => {
  const cookie = 'settings=autoplay-off.tap-move.deck-four.hand-left.theme-dark.clock-on.shortcuts-off';
  const table = async (path, headers) =>
    (await (await request.get(path, { headers })).text()).match(/data-(card|pile|state)="\w+"/g);
  for (const moves of ['Wacbq4Nc', 'Wacbq4NcCz', 'Wacbq4NcCzGz', 'Wacbq4NcChGh&at=5']) {
    const path = `/play?deal=1&moves=${moves}`;
    expect(await table(path, { cookie })).toEqual(await table(path, {}));
  }
});

test('an unknown page or language is a 404', async ({ request }) => {
  for (const path of ['/nowhere', '/fr/play?deal=1', '/en/play?deal=1', '/nl/nl/play?deal=1']) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
  expect(await (await request.get('/he/nowhere')).text()).toContain('lang="he"');
});
