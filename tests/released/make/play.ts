// Two days of play against the release, on four devices and three records.
import assert from 'node:assert/strict';
import { Visitor } from '../../support/visitor.ts';
import { form } from '../../support/http.ts';
import { hintOf } from '../../support/released-pages.ts';
import { freecell, RELEASED_SETTINGS } from '../../support/released.ts';
import { freecellCommand, startSite } from '../../support/site.ts';
import { lock } from './keep.ts';

/** None is the default. */
const SETTINGS = {
  autoplay: 'off',
  tap: 'move',
  deck: 'four',
  hand: 'left',
  theme: 'dark',
  clock: 'on',
  shortcuts: 'off',
  verdict: 'on',
  level: 'hard',
};

const cookiesOf = (device) => Object.fromEntries(device.cookies);

/** Fills the database, and returns what the players are left holding. */
export async function playTwoDays(checkout, database) {
  const start = (settings = {}) =>
    startSite({ ...RELEASED_SETTINGS, ...settings }, freecellCommand(['serve'], checkout));
  let site = await start({ DATABASE_URL: database, TEST_NOW: '2026-06-09T09:00:00Z' });
  const [desk, phone, rival, unlucky] = Array.from({ length: 4 }, () => new Visitor(site.url));

  /** The moves that win, less those that autoplay makes. A rehearsal on a site of its own finds which they are. */
  const stage = await start();
  async function winning(path, { settings }, search = ['--effort', '10']) {
    const query = new URL(path, stage.url).searchParams;
    const rules = ['game', 'cells'].flatMap((name) =>
      query.has(name) ? [`--${name}`, query.get(name)] : [],
    );
    const solved = await freecell(['solve', query.get('deal'), '--json', ...rules, ...search], checkout);
    const actor = new Visitor(stage.url, { cookies: settings && { settings } });
    const made = [];
    for (const move of JSON.parse(solved).moves) {
      const [card, to] = move.split('-');
      const { location } = (await actor.send(path, form({ card, to }))).headers;
      if (location) made.push(move);
      path = location ?? path;
    }
    const won = await actor.read(path);
    assert.match(won, /data-state="won"/);
    return { moves: made, counted: Number(/id="move-count">(\d+)/.exec(won)[1]) };
  }
  async function begin(device, path, count, search = undefined) {
    const { moves, counted } = await winning(path, cookiesOf(device), search);
    return {
      link: await device.postMoves(path, moves.slice(0, count)),
      rest: moves.slice(count),
      moves,
      counted,
    };
  }
  const finish = (device, { link, rest }) => device.postMoves(link, rest);
  const win = (device, path, search = undefined) => begin(device, path, Infinity, search);
  const undo = (device, link) => device.submit(link, { do: 'undo' });
  const daily = async () => (await desk.send('/daily')).headers.location;

  let unlock;
  try {
    await win(phone, '/play?deal=10');
    await win(phone, '/play?deal=4&game=eight-off');
    await begin(desk, '/play?deal=11', 5);
    const givenUp = await begin(desk, '/play?deal=12', 5);
    await win(desk, '/play?deal=1');
    await finish(desk, givenUp);
    for (const path of ['/play?deal=2', '/play?deal=2&game=bakers']) {
      const { link, moves } = await begin(desk, path, 4);
      await desk.postMoves(await undo(desk, link), moves.slice(3));
    }
    for (const path of ['/play?deal=3', '/play?deal=5&cells=3']) {
      const game = await begin(desk, path, 4);
      await desk.read(game.link, { do: 'hint' });
      await finish(desk, game);
    }
    await win(desk, '/play?deal=8589934591&cells=5');
    await win(desk, await daily());
    await phone.submit('/record', { code: desk.cookies.get('player') });

    await site.stop();
    site = await start({ DATABASE_URL: database, TEST_NOW: '2026-06-10T09:00:00Z' });
    for (const device of [desk, phone, rival, unlucky]) device.origin = site.url;
    await win(phone, await daily());
    await win(rival, await daily(), []);

    // Twelve moves and three undos: the database has the first move, and the cookie the rest and the branch.
    const branch = await begin(desk, '/play?deal=617', 12);
    await undo(desk, await undo(desk, await undo(desk, branch.link)));

    // The hint comes last, so that only the `coached` cookie knows of it.
    await rival.submit('/settings', SETTINGS);
    const coached = await begin(rival, '/play?deal=7', 6);
    const hint = hintOf(await rival.read(coached.link, { do: 'hint' })).move;

    const waiting = await begin(unlucky, '/play?deal=9', 5);
    unlock = await lock(database);
    await finish(unlucky, waiting);
    assert.match(unlucky.cookies.get('attempts'), /_won_none_pending_/);

    return {
      cookies: {
        desk: cookiesOf(desk),
        phone: cookiesOf(phone),
        rival: cookiesOf(rival),
        unlucky: cookiesOf(unlucky),
      },
      settings: SETTINGS,
      inHand: { deal: 617, moves: branch.counted, rest: branch.moves.slice(9).join(' ') },
      branch: { link: branch.link, rest: branch.rest.join(' ') },
      coached: { deal: 7, moves: coached.counted, link: coached.link, rest: coached.rest.join(' '), hint },
    };
  } finally {
    // The site goes first, or a save that still waits would get through.
    await Promise.all([site.stop(), stage.stop()]);
    await unlock?.();
  }
}
