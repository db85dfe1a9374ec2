// Playwright drives only its own builds of Firefox and WebKit. These drive Debian's, through the same few calls.
import { spawn } from 'node:child_process';
import { globSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { freePort } from '../support/site.ts';

export async function firefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    defaultViewport: { width: 1200, height: 900 },
    timeout: 100_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
    /** Goes down at the first point and comes up at the last. */
    async press(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

export async function webkit() {
  const [binary] = globSync('/usr/lib/*/webkit2gtk-4.1/MiniBrowser');
  if (!binary) throw new Error('WebKit is missing. Install webkit2gtk-driver, xvfb and xauth.');
  const [port, HOME] = [await freePort(), scratchFolder()];
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      env: { PATH: process.env.PATH, HOME, WEBKIT_DISABLE_COMPOSITING_MODE: '1', LIBGL_ALWAYS_SOFTWARE: '1' },
      stdio: 'ignore',
      // A group of its own, so that the display and the browser end with it.
      detached: true,
    },
  );
  const stop = () => (process.kill(-driver.pid), removeFolder(HOME));

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session;
  try {
    await vi.waitFor(() => send('/status'), { timeout: 60_000, interval: 200 });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary, args: ['--automation', '--geometry=1200x950'] },
    };
    session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', duration: 0, x, y });
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    read: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press(first, ...rest) {
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(first), down, ...rest.map(moveTo), up];
      return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
