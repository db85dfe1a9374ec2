// The manual's upgrade steps and nginx example, with two instances on one SQLite file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, globSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package-files.ts';
import { scriptedWin } from '../support/scripted-games.ts';
import { form } from '../support/http.ts';
import { documentedExample, startNginx } from '../support/nginx.ts';
import { Visitor } from '../support/visitor.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { freePort, startSite } from '../support/site.ts';

const PACKAGE = 'lib/node_modules/freecell-site';
const STEPS = /```sh\n(set -e\n.*?)```/s.exec(readFileSync(packageFile('docs/deploying.md'), 'utf8'))[1];

/** A copy of this build, where npm would put it, whose stylesheets have names that no other release has. */
function install(root: string, version: string) {
  const folder = join(root, version, PACKAGE);
  for (const name of ['package.json', 'src/cli/freecell.js', 'src/cli/launcher', 'dist'])
    cpSync(packageFile(name), join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'content']) symlinkSync(packageFile(name), join(folder, name));
  for (const file of globSync(`${folder}/dist/client/_astro/*.css*`))
    renameSync(file, file.replace(/\.css(\.\w+)?$/, `.${version}$&`));
  for (const file of globSync(`${folder}/dist/server/**/*.mjs`))
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(_astro\/[\w.@-]+)\.css/g, `$1.${version}.css`));
  return join(root, version);
}

async function deploy() {
  const root = scratchFolder(onTestFinished);
  symlinkSync(install(root, 'old'), join(root, 'current'));
  const settings = { DATABASE_URL: join(root, 'records.sqlite'), TRUST_PROXY: 'loopback' };
  const command = [process.execPath, join(root, 'current', PACKAGE, 'src/cli/freecell.js'), 'serve'];
  const start = (PORT) => startSite({ ...settings, PORT }, command);
  const ports = [String(await freePort()), String(await freePort())];
  const sites = await Promise.all(ports.map(start));
  onTestFinished(async () => void (await Promise.all(sites.map((site) => site.stop('SIGKILL')))));
  const nginx = await startNginx(sites, documentedExample().replaceAll('/srv/freecell', root));
  onTestFinished(async () => void (await nginx.stop()));

  /** The test stands in for systemd, which returns once the old process has gone and the new one is begun. */
  async function upgrade() {
    const steps = STEPS.replaceAll('/srv/freecell', root).replace('4321 4322', ports.join(' '));
    const shell = spawn('bash', ['--norc', '-c', `systemctl() { echo "$2" >&2; read -r; }\n${steps}`], {
      env: { PATH: process.env.PATH, release: install(root, 'new') },
    });
    const ended = once(shell, 'close');
    for await (const line of createInterface(shell.stderr)) {
      expect(line).toMatch(/^freecell@\d+$/);
      const index = ports.indexOf(line.split('@')[1]);
      await sites[index].stop();
      shell.stdin.write('\n');
      sites[index] = await start(ports[index]);
    }
    expect(await ended).toEqual([0, null]);
    removeFolder(join(root, 'old'));
  }
  return { sites, nginx, upgrade, visitor: () => new Visitor(nginx.url, { agent: nginx.agent }) };
}

test('an upgrade under steady play loses no move, and open tabs keep their files', async () => {
  const { upgrade, visitor } = await deploy();
  const [player, reader] = [visitor(), visitor()];
  const games = [1, 2].map((deal) => scriptedWin(deal));
  const files = new Set<string>();
  async function openTab() {
    const page = await reader.send('/play?deal=1');
    expect(page.status).toBe(200);
    for (const path of page.text.match(/\/_astro\/[^"]+\.(css|js)/g)) files.add(path);
    for (const path of files) {
      const { status, headers } = await reader.send(path);
      expect([status, headers['content-type']], path).toEqual([
        200,
        expect.stringMatching(/^text\/(css|javas)/),
      ]);
    }
  }

  await openTab();
  await player.play(games[0].slice(0, 50));
  let isUpgraded = false;
  const winners = [];
  await Promise.all([
    upgrade().finally(() => (isUpgraded = true)),
    (async () => {
      while (!isUpgraded) await openTab();
    })(),
    (async () => {
      while (!isUpgraded) {
        winners.push(visitor());
        await winners.at(-1).play(games[1]);
      }
    })(),
  ]);
  await player.play(games[0].slice(50));
  await openTab();

  expect(await player.results()).toEqual(['1 won']);
  for (const winner of winners) expect(await winner.results()).toEqual(['2 won']);
  expect([...files].join()).toMatch(/\.old\.css.*\.new\.css/);
  expect((await player.send('/play?deal=7654321', form({ do: 'hint' }))).text).toMatch(/data-hint="\w\w-\w"/);
});

test('nginx lets a large export or picture through, and logs nothing about a visitor', async () => {
  const { sites, nginx, visitor } = await deploy();
  const player = visitor();
  await player.play(scriptedWin(1));
  const exported = (await player.send('/record/export.json')).text + ' '.repeat(2_000_000);
  const upload = {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=edge', origin: nginx.url },
    body: `--edge\r\nContent-Disposition: form-data; name="file"; filename="a.json"\r\n\r\n${exported}\r\n--edge--\r\n`,
  };
  for (const language of ['', '/he']) {
    const { headers } = await visitor().send(`${language}/record/load`, upload);
    expect(headers.location).toBe(`${language}/record?loaded=1&known=0`);
    expect(headers['strict-transport-security']).toBeDefined();
    // The site's own refusal of this file, and not nginx's 413.
    expect((await visitor().send(`${language}/solve`, upload)).status).toBe(422);
  }

  expect((await player.send('/_astro/none.css')).status).toBe(404);
  await Promise.all(sites.map((site) => site.stop()));
  expect((await player.send('/play?deal=617')).status).toBe(502);
  await nginx.stop();
  expect(nginx.log()).not.toMatch(/client:|deal=/);
});
