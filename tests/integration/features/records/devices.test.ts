// What a record must survive: several devices, an outage, a crowd of newcomers, and time.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { handlePlay } from '../../../../src/features/play/handle-play.ts';
import { markLineAsShown } from '../../../../src/features/records/advice.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { playerId } from '../../../../src/features/records/player-code.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { linkAt } from '../../../support/games.ts';
import { deliver, openTab, resumePoint, showRecord } from '../../../support/tab.ts';
import { openSite } from '../../../support/visit.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

const POLL = { timeout: 30_000, interval: 100 };

const results = async (device) =>
  (await showRecord(device)).record.recent.map(({ deal, result, help }) => `${deal} ${result} ${help}`);
const totals = async (device) => (await showRecord(device)).record.totals[0];
const erase = (device) => handleRecord(device.post('/record', { do: 'delete' }));

async function enterCode(device, owner) {
  const { code } = await showRecord(owner);
  expect(await handleRecord(device.post('/record', { code }))).toEqual({ done: 'joined' });
}

describe.each(KINDS)('%s', (kind) => {
  let site;
  beforeAll(async () => void (site = await openSite(settingsFor(await emptyDatabase(kind, folder)))));
  afterAll(() => site.close());

  describe.each([true, false])('with the script: %s', (isScripted) => {
    let devices;
    const threeDevices = () => (devices = [site.device(), site.device(), site.device()]);
    function later() {
      for (const device of devices) device.now += 60_000;
    }
    async function play(device, point, count?) {
      later();
      const tab = openTab(device, point, isScripted);
      await tab.play(count);
      return tab;
    }
    /** The first two share a record, in which deal 1 is won. */
    async function joined() {
      threeDevices();
      await play(devices[0], { deal: 1 });
      await enterCode(devices[1], devices[0]);
      return devices;
    }

    test.each([
      ['resumed', resumePoint, 'none'],
      ['begun again', () => ({ deal: 2 }), expect.any(String)],
    ])('a game that is %s and won on another device is one win', async (_how, pointOn, help) => {
      const [phone, laptop] = await joined();
      await play(phone, { deal: 2 }, 5);
      await play(laptop, await pointOn(laptop));
      await play(phone, { deal: 3 }, 1);
      expect((await showRecord(phone)).record).toMatchObject({
        recent: [{ deal: 3 }, { deal: 2, result: 'won', help }, { deal: 1 }],
        totals: [{ won: 2, lost: 0, streak: 2 }],
      });
    });

    test('reading the record on a device that is behind keeps the moves and the mark of help', async () => {
      const [phone, laptop] = await joined();
      await play(phone, { deal: 2 }, 3);
      const tab = await play(laptop, await resumePoint(laptop), 5);
      await handlePlay(laptop.post(tab.path(), { do: 'hint' }));
      await expect.poll(() => results(phone), POLL).toEqual(['2 playing coach', '1 won none']);
      expect(await resumePoint(phone)).toEqual({ deal: 2, at: 8 });
      await play(phone, { deal: 2, at: 8 });
      expect(await results(laptop)).toEqual(['2 won coach', '1 won none']);
    });

    test('a deleted record stays deleted when another device reads it or plays on', async () => {
      const [phone, laptop] = await joined();
      const tab = await play(laptop, { deal: 2 }, 3);
      const { code } = await showRecord(phone);
      later();
      await erase(phone);
      expect(await showRecord(laptop)).toMatchObject({ code: undefined, record: { recent: [] } });
      await tab.play();
      await play(laptop, { deal: 3 }, 1);
      expect(await results(laptop)).toEqual(['3 playing none']);
      expect(await handleRecord(phone.post('/record', { code }))).toMatchObject({ status: 422 });
    });

    test('an unfinished game can be won after joining a record that followed a deleted one', async () => {
      const [phone, laptop, tablet] = await joined();
      const tab = await play(tablet, { deal: 2 }, 3);
      later();
      await erase(phone);
      await play(laptop, { deal: 3 });
      await enterCode(tablet, laptop);
      later();
      await tab.play();
      expect(await results(laptop)).toEqual(['3 won none', '2 won none']);
    });

    test('streaks of joined records follow the order of play', async () => {
      const [phone, laptop] = threeDevices();
      await play(phone, { deal: 1 });
      const hard = await play(phone, { deal: 2 }, 1);
      await play(phone, { deal: 3 });
      for (const deal of [4, 5]) await play(laptop, { deal });
      await enterCode(phone, laptop);
      expect(await totals(phone)).toMatchObject({ won: 4, lost: 0, streak: 1, waiting: 3, bestStreak: 3 });
      await hard.giveUp((await showRecord(phone)).record.unfinished[0].id);
      expect(await totals(phone)).toMatchObject({ won: 4, lost: 1, streak: 3, waiting: 0, bestStreak: 3 });
    });

    test('a device follows its record when another takes that into a third', async () => {
      const [phone, laptop, tablet] = await joined();
      await play(tablet, { deal: 2 });
      await enterCode(laptop, tablet);
      await play(phone, { deal: 3 });
      for (const device of devices)
        expect(await results(device)).toEqual(['3 won none', '2 won none', '1 won none']);
    });

    test("taking over the solver's line wins the unfinished game, with help", async () => {
      const [phone] = await joined();
      await play(phone, { deal: 2 }, 3);
      await markLineAsShown(phone.get('/watch'), linkAt(openTab(phone, { deal: 2, at: 20 }).path()));
      await play(phone, { deal: 2, at: 10 });
      expect(await results(phone)).toEqual(['2 won coach', '1 won none']);
    });

    test('a newcomer who was shown the solution has not won clean', async () => {
      const [phone] = threeDevices();
      await markLineAsShown(phone.get('/watch'), linkAt(openTab(phone, { deal: 2, at: 10 }).path()));
      await play(phone, { deal: 2 });
      expect(await results(phone)).toEqual(['2 won coach']);
    });
  });
});

describe('on a SQLite file', () => {
  async function start(settings = {}) {
    const own = scratchFolder();
    const all = { DATABASE_URL: join(own, 'records.sqlite'), COOKIE_SECRET: 'k'.repeat(40), ...settings };
    const run = { site: await openSite(all), file: all.DATABASE_URL, folder: own };
    onTestFinished(async () => (await run.site.close(), removeFolder(own)));
    return Object.assign(run, { settings: all });
  }

  test('no file holds the id of a deleted player', async () => {
    const { site, folder: own } = await start();
    const device = site.device();
    await openTab(device, { deal: 1 }, true).play();
    const id = playerId(device.cookies.get('player'));
    const holders = () => readdirSync(own).filter((name) => readFileSync(join(own, name)).includes(id));
    expect(holders()).not.toEqual([]);
    await erase(device);
    expect(holders()).toEqual([]);
  });

  test.each([false, true])(
    'nine wins outlast a lock (restart: %s)',
    { timeout: 60_000 },
    async (restarts) => {
      const run = await start();
      const [plain, scripted] = [run.site.device(), run.site.device()];
      const outbox = new Map();
      const send = (sitting) => (outbox.set(sitting.id, sitting), deliver(scripted, sitting));
      const lock = new DatabaseSync(run.file, { timeout: 10_000 });
      for (let deal = 1; deal <= 9; deal++) {
        const tabs = [openTab(plain, { deal }, false), openTab(scripted, { deal }, true, send)];
        for (const count of [2, Infinity]) {
          plain.now = scripted.now += 60_000;
          for (const tab of tabs) await tab.play(count);
          if (!lock.isTransaction) lock.exec('begin exclusive');
        }
      }
      if (restarts) await run.site.close();
      lock.close();
      if (restarts) run.site = await openSite(run.settings);
      await expect.poll(() => run.site.device().get('/').records.database.isHealthy, POLL).toBe(true);

      for (const { cookies, now } of [plain, scripted]) {
        const device = Object.assign(run.site.device(), { cookies, now });
        if (cookies === scripted.cookies)
          for (const sitting of outbox.values()) await deliver(device, sitting);
        expect(await totals(device)).toMatchObject({ played: 9, won: 9, lost: 0, streak: 9 });
      }
    },
  );

  test.each([true, false])(
    'an address gets only so many records, and plays on (script: %s)',
    async (isScripted) => {
      const { site, file } = await start({ NEW_PLAYER_LIMIT: '2' });
      const [crowd, other] = [site.device(), site.device()];
      const counts = [];
      for (const device of [crowd, crowd, crowd, other]) {
        device.cookies.clear();
        await openTab(device, { deal: 1 }, isScripted).play(1);
        counts.push((await results(device)).length);
      }
      expect(counts).toEqual([1, 1, 0, 1]);
      const reader = new DatabaseSync(file);
      expect(reader.prepare('select id from players').all()).toHaveLength(3);
      reader.close();
    },
  );
});
