// Writes the fixtures from a built checkout of the release. The README says how to run it.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { Visitor } from '../../support/visitor.ts';
import { attribute, cardsOf, continueLink, recordOf } from '../../support/released-pages.ts';
import { dropDatabase, emptyDatabase, settingsFor } from '../../support/databases.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';
import { fixture, freecell, openReleased, RELEASED_SETTINGS } from '../../support/released.ts';
import { freecellCommand, startSite } from '../../support/site.ts';
import { keepDatabase, writeJson } from './keep.ts';
import { playTwoDays } from './play.ts';

assert(process.argv[2] && process.env.TEST_POSTGRES_URL, 'Name the checkout, and set TEST_POSTGRES_URL.');
const checkout = resolve(process.argv[2]);

const LINKS = [
  '/play?deal=1',
  '/play?deal=1&moves=Wacbq4NcCzGz',
  '/play?deal=1&moves=Wacbq4NcCzGz&at=3',
  '/play?deal=1&moves=Wacbq4N',
  '/play?deal=11,982&cells=0',
  '/play?deal=-1',
  '/play?deal=-2',
  '/nl/play?deal=00617&game=bakers',
  '/he/play?deal=2147483648&game=eight-off',
  '/watch?deal=1&moves=Wacbq4NcCzGz&at=2',
];
const LOST_GAME = '/play?deal=9&moves=daNbacgdE6N5rbI5';

async function makeDatabase(kind) {
  const folder = scratchFolder();
  const database = await emptyDatabase(kind, folder);
  const { DATABASE_URL } = settingsFor(database);
  const held = await playTwoDays(checkout, DATABASE_URL);
  keepDatabase(kind, DATABASE_URL, kind);
  await dropDatabase(database);
  removeFolder(folder);

  // Reading a record saves what waits in the cookie, so the answers come from a copy.
  const site = await openReleased(kind, { checkout });
  try {
    const link = continueLink(await new Visitor(site.url, { cookies: held.cookies.desk }).read('/'));
    const records = {};
    for (const [name, cookies] of Object.entries(held.cookies))
      records[name] = await recordOf(new Visitor(site.url, { cookies }));
    const released = { ...held, inHand: { ...held.inHand, link }, records };
    writeJson(`${kind}/released.json`, released);
    return released;
  } finally {
    await site.stop();
  }
}

async function makeLinks({ cookies, inHand, records }) {
  const site = await startSite(RELEASED_SETTINGS, freecellCommand(['serve'], checkout));
  try {
    const board = cookies.rival.hint.split('_')[1];
    const exported = records.desk.games.filter((game) => game.game !== 'freecell' || game.cells !== 4);
    const played = exported.map(({ link }) => `${link.slice(link.indexOf('/play'))}&at=20`);
    const cards = {};
    for (const path of [...LINKS, inHand.link, `/play?board=${board}`, ...played])
      cards[path] = cardsOf(await new Visitor(site.url).read(path));

    const burstOn = async (path, burst) => {
      const device = new Visitor(site.url);
      const next = await device.submit(path, { burst });
      return { path, burst, next, cards: cardsOf(await device.read(next)) };
    };
    const review = await new Visitor(site.url).read(LOST_GAME, { do: 'review' });
    const bursts = {
      // Cards, a pile, `best`, controls, and an ace that autoplay has taken by then.
      script: await burstOn('/play?deal=1', '6H-a restart 3D-a 6-b AC-h 8C-best 6H-c undo undo redo'),
      goBack: await burstOn(LOST_GAME, attribute(review, 'value', 'id="go-back"')),
    };
    writeJson('links.json', { cards, bursts });
  } finally {
    await site.stop();
  }
}

removeFolder(fixture('survey'));
await makeLinks(await makeDatabase('sqlite'));
await makeDatabase('postgres');
const search = ['--budget', '20000', '--effort', '5', '--threads', '1', '--dir', fixture('survey')];
await freecell(['survey', '1..3', ...search], checkout);
await freecell(['survey', '1..2', '--game', 'eight-off', ...search], checkout);
