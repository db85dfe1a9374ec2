// These talk to the built site, so `npm test` builds it first.
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { longestLink } from '../../support/scripted-games.ts';
import { form, send, type Sent } from '../../support/http.ts';
import { type Site, startSite } from '../../support/site.ts';

const GAME = '/play?deal=1';
const MOVE = { card: '6S', to: 'a' };

let site: Site;
beforeAll(async () => void (site = await startSite({ LOG_LEVEL: 'debug' })));
// A gentle stop would wait out its limit for the large uploads that were refused half-way.
afterAll(() => site.stop('SIGKILL'));

const ask = (path: string, sent?: Sent) => send(site.url, path, sent);
const stylesheet = async () => /\/_astro\/[^"]+\.css/.exec((await ask(GAME)).text)![0];

describe('headers', () => {
  test('every kind of response has the security and cache headers', async () => {
    const replies = await Promise.all([
      ...[GAME, await stylesheet(), '/healthz', '/nowhere', '/%', `/${'x'.repeat(70_000)}`].map((path) =>
        ask(path),
      ),
      ask(GAME, form(MOVE)),
      ask(GAME, form(MOVE, { origin: 'http://other.example' })),
      ask(GAME, { method: 'TRACE' }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 404, 400, 431, 303, 403, 405]);
    for (const { headers } of replies) {
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'same-origin',
      });
      expect(headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
      expect(headers['content-security-policy']).not.toContain('unsafe');
      expect(headers['cache-control']).toBeDefined();
    }
  });

  test('a page is private and varies by cookie, and a hashed file is kept for ever', async () => {
    expect((await ask('/settings')).headers).toMatchObject({
      'cache-control': 'private, no-cache',
      vary: 'Cookie, Accept-Encoding',
    });
    expect((await ask(await stylesheet())).headers).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
  });

  test('a file that has not changed gets a 304 with the same caching', async () => {
    for (const path of [await stylesheet(), '/favicon.ico']) {
      const { etag, vary, 'cache-control': caching } = (await ask(path)).headers;
      expect(await ask(path, { headers: { 'if-none-match': `"other", W/${etag}` } })).toMatchObject({
        status: 304,
        headers: { etag, vary, 'cache-control': caching },
      });
    }
  });

  test.each([
    ['gzip, deflate, br, zstd', 'br'],
    ['gzip, deflate', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['identity', undefined],
  ])('a client that accepts "%s" gets pages and files as %s', async (accepted, encoding) => {
    for (const path of ['/settings', await stylesheet()]) {
      const reply = await ask(path, { headers: { 'accept-encoding': accepted } });
      expect(reply.headers['content-encoding']).toBe(encoding);
      expect(reply.text).toBe((await ask(path)).text);
    }
  });

  test('forwarded headers change nothing when no proxy is configured', async () => {
    const forwarded = { 'x-forwarded-host': 'other.example', 'x-forwarded-proto': 'https' };
    expect((await ask('/settings', { headers: forwarded })).text).toContain(`href="${site.url}/settings"`);
    expect(
      (await ask('/settings', form({ theme: 'dark' }, forwarded))).headers['set-cookie']![0],
    ).not.toContain('Secure');
  });
});

describe('behind a configured proxy', () => {
  let proxied: Site;
  beforeAll(async () => void (proxied = await startSite({ TRUST_PROXY: 'loopback' })));
  afterAll(() => proxied.stop());

  test.each(['cards.example', '[2001:db8::1]:8443'])(
    'HTTPS under the host %s gets a Secure cookie',
    async (host) => {
      const forwarded = { 'x-forwarded-host': host, 'x-forwarded-proto': 'https', origin: `https://${host}` };
      const { headers } = await send(proxied.url, '/settings', form({ theme: 'dark' }, forwarded));
      expect(headers['set-cookie']![0]).toContain('Secure');
      expect(headers['strict-transport-security']).toBeDefined();
    },
  );
});

describe('where a move comes from', () => {
  test.each([
    {},
    { host: 'laptop.local:4321', origin: 'http://laptop.local:4321' },
    { host: 'Cards.example', origin: 'http://cards.example' },
    { host: '[::1]:4321', origin: 'http://[::1]:4321' },
    { 'sec-fetch-site': 'same-origin' },
  ])('%j is accepted', async (headers) => {
    const { status, headers: replied } = await ask(GAME, form(MOVE, headers));
    expect([status, replied.location]).toEqual([303, expect.stringMatching(/^\/play\?deal=1&moves=/)]);
  });

  test.each([
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { origin: 'http://other.example', 'x-forwarded-host': 'other.example' },
    { origin: 'http://other.example', 'content-type': 'application/json' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ])('%j is refused', async (headers) => {
    const reply = await ask(GAME, form(MOVE, headers));
    expect([reply.status, reply.text]).toEqual([403, expect.stringContaining('another site')]);
  });
});

describe('bad requests', () => {
  const odd = [
    '/%',
    '/%E0%A4%A',
    '/%00',
    '/%25%32%35',
    '//',
    '//play',
    '/\\play',
    '/../package.json',
    '/_astro/',
    '*',
  ];
  const builtIn = ['/_image?href=/favicon.svg', '/_server-islands/x', '/404', '/500', '/nl/404'];

  test.each([...odd, ...builtIn, '/play?deal=%', '/play?deal=1&moves=%ff', '/deals/%2525', '/healthz/x'])(
    '%s causes no server error, by any method',
    async (path) => {
      for (const method of ['GET', 'HEAD', 'POST', 'PUT', 'OPTIONS', 'TRACE']) {
        expect((await ask(path, { method })).status, method).toBeLessThan(500);
      }
    },
  );

  test.each([
    { range: 'bytes=9-1' },
    { host: 'a b:99999' },
    { cookie: 'settings=%; player=%E0; =; attempt="' },
    { 'accept-encoding': ';q=,' },
  ])('the header %j is passed over', async (headers) => {
    for (const path of [GAME, '/favicon.svg']) expect((await ask(path, { headers })).status).toBe(200);
  });

  test.each([{}, { 'transfer-encoding': 'chunked' }])(
    'a body over 16 kB gets 413, with %j',
    async (headers) => {
      for (const size of [17_000, 2_000_000]) {
        const sent = form({ type: 'x'.repeat(size) }, { ...headers, connection: 'keep-alive' });
        expect((await ask(GAME, sent)).status).toBe(413);
      }
    },
  );
});

test('the longest link works beside itself as the referrer, and beside large cookies', async () => {
  const link = longestLink();
  const headers = {
    referer: site.url + link,
    'hx-current-url': site.url + link,
    cookie: `a=${'x'.repeat(12_000)}`,
  };
  expect((await ask(link, { headers })).status).toBe(200);
  expect((await ask(link, form({ do: 'undo' }, headers))).status).toBe(303);
});

test('stdout has the address alone, and the log is JSON lines with no query or cookie', async () => {
  await ask('/nl/settings?code=hunter2', { headers: { cookie: 'player=hunter2' } });
  await expect.poll(() => site.output.stderr, { timeout: 30_000 }).toMatch(/"route":"\/settings".*\n$/);
  const lines = site.output.stderr.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ method: 'GET', route: '/settings', status: 200 }),
  );
  expect(site.output.stderr).not.toContain('hunter2');
  expect(site.output.stdout).toBe(`FreeCell is at ${site.url}\n`);
});

describe('starting and stopping', () => {
  test('a bad setting or a busy port ends it with status 2 and the cause', async () => {
    await expect(startSite({ PUBLIC_URL: 'cards' })).rejects.toThrow(/status 2:\nerror: PUBLIC_URL must/);
    await expect(startSite({ PORT: new URL(site.url).port })).rejects.toThrow(
      /status 2:\nerror: Port \d+ .* in use/,
    );
  });

  test('SIGTERM lets a request that is under way finish, and then exits cleanly', async () => {
    const leaving = await startSite();
    const { body, headers } = form(MOVE);
    const socket = connect(Number(new URL(leaving.url).port), '127.0.0.1').setEncoding('utf8');
    const head = `Content-Type: ${headers!['content-type']}\r\nContent-Length: ${body!.length}\r\nExpect: 100-continue`;
    socket.write(`POST ${GAME} HTTP/1.1\r\nHost: localhost\r\n${head}\r\n\r\n`);
    await once(socket, 'data');

    const ended = leaving.stop();
    await expect.poll(() => leaving.output.stderr, { timeout: 30_000 }).toContain('stopping');
    await expect(send(leaving.url, '/healthz')).rejects.toThrow('ECONNREFUSED');
    socket.write(body!);
    expect(await once(socket, 'data')).toEqual([expect.stringMatching(/^HTTP\/1.1 303/)]);
    expect(await ended).toBe(0);
  });
});
