import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from '@playwright/test';

const HASHED_NAME = /((?:\/_astro\/|["'`]\.\/)[\w.@-]+)(\.(?:js|css))/g;

/**
 * Stands between a browser and the site at `line.site`, where it can cut off a service worker too. `line.state` is up,
 * cut, stalled or failing. Setting `line.release` renames every script and stylesheet, and drops the old names.
 * The next `line.cookieless` posts lose their cookies on the way.
 */
async function openLine(site) {
  const line = { site, state: 'up', release: '', cookieless: 0, url: '', close: () => {} };

  async function pass(request, response) {
    const { url, method } = request;
    const isHashed = /^\/_astro\/.*\.(js|css)$/.test(url);
    if (isHashed && !url.includes(line.release)) return response.writeHead(404).end();
    const cookie = method === 'POST' && line.cookieless-- > 0 ? '' : (request.headers.cookie ?? '');
    const { 'content-type': type = '', 'sec-fetch-site': from = 'none' } = request.headers;
    const reply = await fetch(line.site + (isHashed ? url.replace(line.release, '') : url), {
      method,
      headers: { cookie, 'content-type': type, 'sec-fetch-site': from, 'accept-encoding': 'identity' },
      body: method === 'POST' ? Buffer.concat(await request.toArray()) : undefined,
      redirect: 'manual',
    });
    const body = Buffer.from(await reply.arrayBuffer()).toString('latin1');
    for (const [name, value] of reply.headers)
      if (!/^(content-length|transfer-encoding|cache-control)$/.test(name))
        response.appendHeader(name, value);
    // Whatever the browser still has when the line is cut, it has from the worker.
    response.writeHead(reply.status, { 'cache-control': 'no-cache' });
    response.end(body.replace(HASHED_NAME, `$1${line.release}$2`), 'latin1');
  }

  const server = createServer((request, response) => {
    if (line.state === 'cut') response.destroy();
    if (line.state === 'failing') response.writeHead(502).end('Bad Gateway');
    if (line.state === 'up') pass(request, response).catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  line.url = `http://127.0.0.1:${server.address().port}`;
  line.close = () => server.close().closeAllConnections();
  return line;
}

/** Its pages reach the site through `line`. */
export const testWithLine = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  line: async ({}, use, { project }) => {
    const line = await openLine(project.use.baseURL);
    await use(line);
    line.close();
  },
  baseURL: ({ line }, use) => use(line.url),
});
