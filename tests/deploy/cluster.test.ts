// Two instances on one PostgreSQL, behind the manual's nginx example.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { longestLink, scriptedWin } from '../support/scripted-games.ts';
import { form } from '../support/http.ts';
import { documentedExample, startNginx, withInstances } from '../support/nginx.ts';
import { Visitor } from '../support/visitor.ts';
import { startPostgres } from '../support/postgres.ts';
import { startSite } from '../support/site.ts';

const WIN = scriptedWin(1);
const WON = WIN.at(-1).next;

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

async function startCluster(example = documentedExample()) {
  const settings = { DATABASE_URL: postgres.url, TRUST_PROXY: 'loopback', LOG_LEVEL: 'debug' };
  const sites = await Promise.all([startSite(settings), startSite(settings)]);
  onTestFinished(async () => void (await Promise.all(sites.map((site) => site.stop()))));
  const nginx = await startNginx(sites, example);
  onTestFinished(async () => void (await nginx.stop()));
  return { sites, player: new Visitor(nginx.url, { agent: nginx.agent }) };
}

const movesServedBy = ({ output }) => output.stderr.match(/"method":"POST"/g)?.length ?? 0;

test("the example points at both instances, though their ports begin like the manual's", () => {
  const example = withInstances(documentedExample(), ['http://127.0.0.1:43227', 'http://127.0.0.1:43210']);
  expect(example.match(/127\.0\.0\.1:\d+/g)).toEqual(['127.0.0.1:43227', '127.0.0.1:43210']);
});

test("they serve one player's game in turn, and record one win", async () => {
  const { sites, player } = await startCluster();
  const { headers } = await player.move(WIN[0]);
  expect(headers['set-cookie'].filter((line) => !line.includes('Secure'))).toEqual([]);
  expect(headers['strict-transport-security']).toBeDefined();
  await player.play(WIN.slice(1));
  await player.move(WIN.at(-1));
  expect(await player.results()).toEqual(['1 won']);
  for (const site of sites) expect(movesServedBy(site)).toBeGreaterThan(40);
});

test('killing one in mid-game loses nothing', async () => {
  const { sites, player } = await startCluster();
  await player.play(WIN.slice(0, 41));
  await Promise.all([player.play(WIN.slice(41)), sites[0].stop('SIGKILL')]);
  expect((await player.send(WON)).text).toContain('Won clean');
  expect(await player.results()).toEqual(['1 won']);
});

test('stopping PostgreSQL in mid-game costs no move, and recording resumes', async () => {
  const { sites, player } = await startCluster();
  const noteOn = async (path) => /data-record="([\w-]+)"/.exec((await player.send(path)).text)?.[1];
  await player.play(WIN.slice(0, 30));
  await postgres.stop();
  try {
    await player.play(WIN.slice(30, 60));
    await expect.poll(() => noteOn(WIN[60].path)).toBe('not-recording');
    await player.play(WIN.slice(60));
    expect(await noteOn(WON)).toBe('not-recording');
  } finally {
    await postgres.start();
  }
  await expect.poll(() => noteOn(WON)).toBe('recorded');
  await player.play(scriptedWin(2));
  expect(await player.results()).toEqual(['1 won', '2 won']);
  for (const { output } of sites) expect(output.stderr).not.toContain('not-for-the-log');
});

test("the longest link passes, which it would not with nginx's own buffers", async () => {
  const undo = async (example) => {
    const { player } = await startCluster(example);
    await player.play(WIN);
    const path = longestLink();
    expect((await player.send(path)).status).toBe(200);
    return (await player.send(path, form({ do: 'undo' }, { referer: player.origin + path }))).status;
  };
  expect(await undo(documentedExample())).toBe(303);
  expect(await undo(documentedExample().replace(/proxy_buffer.*;/g, ''))).toBe(502);
});
