import { once } from 'node:events';
import { readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { writeResponse } from 'astro/app/node';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../../src/platform/log.ts';
import { createHandler } from '../../../src/server/handler.ts';
import { send } from '../../support/http.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';

async function* halfAnExport() {
  yield Buffer.from('1,won\n'.repeat(1000));
  throw Object.assign(new Error('The database failed'), { [Symbol.for('astro.streamErrorLogged')]: true });
}

async function serve() {
  const files = scratchFolder();
  writeFileSync(join(files, 'site.css'), 'a{}');
  writeFileSync(join(files, 'large.jpg'), Buffer.alloc(8_000_000));
  const renderPage = (_request, response) =>
    writeResponse(new Response(halfAnExport(), { headers: { 'content-type': 'text/csv' } }), response);
  const handler = createHandler({ files, renderPage, log: createLog('silent') }, { trustedProxies: [] });
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => (server.close().closeAllConnections(), removeFolder(files)));
  await once(server, 'listening');
  return { files, url: `http://127.0.0.1:${server.address().port}` };
}

test.each(['br', 'gzip', 'identity'])(
  'a stream that fails midway as %s breaks the connection',
  async (encoding) => {
    const { url } = await serve();
    await expect(send(url, '/export', { headers: { 'accept-encoding': encoding } })).rejects.toMatchObject({
      code: 'ECONNRESET',
    });
  },
);

test('files are still served when their folder has gone', async () => {
  const { files, url } = await serve();
  removeFolder(files);
  expect(await send(url, '/site.css')).toMatchObject({
    text: 'a{}',
    headers: { 'content-type': 'text/css' },
  });
});

test.runIf(process.platform === 'linux')('cancelled downloads leave no file open', async () => {
  const { files, url } = await serve();
  for (let count = 0; count < 10; count++) (await once(get(`${url}/large.jpg`), 'response'))[0].destroy();
  const open = readdirSync('/proc/self/fd').flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return [];
    }
  });
  expect(open.filter((path) => path.startsWith(files))).toEqual([]);
});
