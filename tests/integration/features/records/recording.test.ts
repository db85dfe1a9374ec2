import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scriptedWin } from '../../../support/scripted-games.ts';
import { form } from '../../../support/http.ts';
import { Visitor } from '../../../support/visitor.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { startSite } from '../../../support/site.ts';
import { DEAL_1_SOLUTION } from '../../../support/games.ts';

const WIN = scriptedWin(1, 50);
const WON = WIN.at(-1).next;
const POLL = { timeout: 30_000, interval: 200 };

const exported = async (player) => JSON.parse((await player.send('/record/export.json')).text).games;
const noteOn = async (player, path) => /data-record="([\w-]+)"/.exec((await player.send(path)).text)?.[1];

describe('with a sound database', () => {
  let site;
  beforeAll(async () => void (site = await startSite({ PUBLIC_URL: 'http://freecell.example' })));
  afterAll(() => site.stop());

  test('reading sets no cookie, and a stranger has an empty record', async () => {
    const player = new Visitor(site.url);
    for (const path of [
      '/',
      '/rules',
      '/play',
      '/play?deal=1',
      WON,
      '/watch?deal=40001',
      '/deals/1',
      '/daily',
      '/daily/calendar',
      '/record',
      '/record/export.csv',
    ])
      expect((await player.send(path)).headers['set-cookie'], path).toBeUndefined();
    expect(JSON.parse((await player.send('/record/export.json')).text)).toEqual({ games: [] });
  });

  test('the first move sets cookies that no script can read', async () => {
    const { headers } = await new Visitor(site.url).move(WIN[0]);
    expect(
      headers['set-cookie'].map((line) => /^(\w+)=.*HttpOnly.*SameSite=Lax/.exec(line)?.[1]).sort(),
    ).toEqual(['attempts', 'player']);
  });

  test('the exports have their released fields', async () => {
    const player = new Visitor(site.url);
    await player.play(WIN);
    const time = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
    const [game] = await exported(player);
    expect(game).toEqual({
      ...{
        deal: 1,
        game: 'freecell',
        cells: 4,
        result: 'won',
        help: 'none',
        moves: expect.any(Number),
        par: expect.any(Number),
      },
      ...{ started: time, ended: time, daily: null, link: `http://freecell.example${WON}` },
      ...{ seconds: expect.any(Number), abandoned: null, moved: time, placed: time },
    });
    expect((await player.send('/record/export.csv')).text).toBe(
      `deal,game,cells,result,help,moves,par,started,ended,daily,link,seconds,abandoned,moved,placed\n${Object.values(game).join(',')}\n`,
    );
  });

  test('no other deal ends a game, and neither does "New game": only giving up does', async () => {
    const player = new Visitor(site.url);
    await player.move(WIN[0]);
    await player.send('/play?deal=2');
    await player.send('/play?deal=2', form({ card: 'KS', to: 'h' }));
    expect(await player.results()).toEqual(['1 playing']);
    await player.send('/play?deal=2', form({ type: '1a' }));
    await player.submit(WIN[0].next, { do: 'new' });
    expect(await player.results()).toEqual(['1 playing', '2 playing']);
    await player.submit(WIN[0].next, { do: 'give-up' });
    expect(await player.results()).toEqual(['1 lost', '2 playing']);
  });

  test('a post in an unknown shape gets no status on which an old tab would drop its game', async () => {
    expect((await new Visitor(site.url).send('/fragments/board', form({ id: 'sitting1' }))).status).toBe(410);
  });

  test('a win counts once, however it is undone, sent again or replayed', async () => {
    const player = new Visitor(site.url);
    await player.play(WIN.slice(0, -1));
    const earlier = new Visitor(site.url);
    for (const cookie of player.cookies) earlier.cookies.set(...cookie);
    await player.move(WIN.at(-1));
    await earlier.move(WIN.at(-1));
    const undone = await player.send(WON, form({ do: 'undo' }));
    await player.send(undone.headers.location, form({ do: 'redo' }));
    await player.play(WIN);
    expect(await noteOn(player, WON)).toBe('repeat');
    expect(await exported(player)).toMatchObject([{ result: 'won', help: 'none' }]);
  });

  test.each([
    ['undo', (player) => player.send(WIN[1].next, form({ do: 'undo' }))],
    ['coach', (player) => player.send(WIN[1].next, form({ do: 'hint' }))],
    ['coach', (player) => player.send(WIN[1].next, form({ do: 'check' }))],
    ['coach', (player) => player.send('/watch?deal=1')],
    ['coach', (player) => player.send('/solve', form({ board: '1', do: 'solve' }))],
    ['none', (player) => player.send('/play?deal=2', form({ do: 'hint' }))],
  ])('a win is marked with the help %s', async (help, act) => {
    const player = new Visitor(site.url);
    await player.play(WIN.slice(0, 2));
    await act(player);
    await player.play(WIN.slice(1));
    expect(await exported(player)).toMatchObject([{ result: 'won', help }]);
  });

  test("finishing someone else's link counts for nothing, and says so", async () => {
    const player = new Visitor(site.url);
    expect(await noteOn(player, WIN.at(-2).path)).toBe('not-yours');
    await player.play(WIN.slice(-2));
    expect(await noteOn(player, WON)).toBe('not-yours');
    expect(await player.results()).toEqual([]);
  });

  test('an edited cookie vouches for nothing, and breaks nothing', async () => {
    const player = new Visitor(site.url);
    await player.move(WIN[0]);
    const moves = (path) => path.split('moves=')[1];
    player.cookies.set(
      'attempts',
      player.cookies.get('attempts').replace(`_${moves(WIN[0].next)}.`, `_${moves(WIN.at(-1).path)}.`),
    );
    await player.move(WIN.at(-1));
    expect(await player.results()).toEqual(['1 playing']);
    player.cookies.set('player', '%ff<b>').set('coached', '%');
    await player.move(WIN[0]);
    expect(await player.results()).toEqual(['1 playing']);
  });

  test('an export longer than a page is whole', async () => {
    const player = new Visitor(site.url);
    for (let deal = 1; deal <= 501; deal++) await player.send(`/play?deal=${deal}`, form({ type: '1a' }));
    expect((await exported(player)).map(({ deal }) => deal)).toEqual(
      Array.from({ length: 501 }, (_, index) => index + 1),
    );
  });
});

describe('with a database in trouble', () => {
  async function start(prepare?) {
    const folder = scratchFolder();
    const file = join(folder, 'records.sqlite');
    prepare?.(file);
    const site = await startSite({ DATABASE_URL: file });
    onTestFinished(async () => (await site.stop(), removeFolder(folder)));
    return { file, site, player: new Visitor(site.url) };
  }

  test('when it cannot be opened, play goes on, the page says so, and the win is saved later', async () => {
    const { file, site, player } = await start((path) => mkdirSync(path));
    await player.play(WIN);
    expect(await noteOn(player, WON)).toBe('not-recording');
    for (const path of ['/record', '/record/export.json']) expect((await player.send(path)).status).toBe(503);
    expect((await player.send('/record', form({ do: 'delete' }))).status).toBe(503);
    expect(site.output.stderr).toContain('The database is failing');

    rmdirSync(file);
    await expect.poll(() => noteOn(player, WON), POLL).toBe('recorded');
    expect(await player.results()).toEqual(['1 won']);
  });

  test('when it is locked, the same', async () => {
    const { file, player } = await start();
    const other = new DatabaseSync(file, { timeout: 10_000 });
    other.exec('begin exclusive');
    const { headers } = await player.send('/play?deal=1', form({ type: DEAL_1_SOLUTION }));
    expect(await noteOn(player, headers.location)).toBe('not-recording');
    other.close();
    await expect.poll(() => noteOn(player, headers.location), POLL).toBe('recorded');
    expect(await player.results()).toEqual(['1 won']);
  });

  test('a game and its record outlast a restart', async () => {
    const { file, site, player } = await start();
    await player.play(WIN.slice(0, 10));
    await site.stop('SIGKILL');
    const again = await startSite({ DATABASE_URL: file });
    player.origin = again.url;
    await player.play(WIN.slice(10));
    const games = await exported(player).finally(() => again.stop());
    expect(games).toMatchObject([{ result: 'won', help: 'none' }]);
  });
});
